// Findings on slots that have no owner, or that a migration has left open.
#include "model/findings/checks.h"

namespace model::checks {

using enum Finding::Severity;

void findUncoveredSlots(const Evidence& evidence, Findings& findings) {
    const SlotSet uncovered = evidence.snapshot.uncoveredSlots();
    if (uncovered.any() && !evidence.reshaping) {
        findings.push_back({"uncovered-slots", Error, facts::UncoveredSlots{wire::toRanges(uncovered)}});
    }
}

void findOpenSlots(const Evidence& evidence, Findings& findings) {
    SlotSet open;
    for (const Node& node : evidence.snapshot.nodes) {
        for (const wire::OpenSlot& slot : node.openSlots) {
            open[slot.slot.index()] = open[slot.slot.index()] || node.answers();
        }
    }
    if (open.any() && !evidence.reshaping) {
        findings.push_back({"open-slot", Warning, facts::OpenSlots{wire::toRanges(open)}, Finding::Remedy::FinishMove});
    }
}

} // namespace model::checks
