// Findings on primaries that have uneven shares of the slots or of the load.
#include "model/findings/checks.h"

namespace model::checks {
namespace {

using enum Finding::Severity;

/// Whether the bytes would be uneven even if the sample's whole error lay on the fullest node.
bool isSurelyUnevenInBytes(const Survey& survey) {
    const auto ratio = imbalance(*survey.cluster, Metric::Bytes);
    const auto margin = static_cast<double>(survey.bytesMargin * survey.cluster->primaries().size());
    return ratio &&
           *ratio - margin / static_cast<double>(*totalLoad(*survey.cluster, Metric::Bytes)) > maxHarmlessImbalance;
}

} // namespace

void findImbalance(const Evidence& evidence, Findings& findings) {
    const auto primaries = evidence.snapshot.primaries();
    if (primaries.empty() || evidence.reshaping) {
        return;
    }
    // With fewer keys, chance alone can make the nodes uneven.
    constexpr std::size_t minKeysPerPrimary = 500;
    const bool hasEnoughKeys = evidence.survey && !evidence.survey->isPartial &&
                               totalLoad(evidence.snapshot, Metric::Keys) >= minKeysPerPrimary * primaries.size();
    const Metric metric = hasEnoughKeys && isSurelyUnevenInBytes(*evidence.survey) ? Metric::Bytes : Metric::Keys;
    const double timesMean = hasEnoughKeys ? imbalance(evidence.snapshot, metric).value_or(1) : 1;
    const bool isExplained = std::ranges::count(findings, Warning, &Finding::severity) > 0;
    const bool isUnexplainedSkew = timesMean > maxHarmlessImbalance && !isExplained;
    const Node* fullest = std::ranges::max(primaries, {}, [metric](const Node* node) { return loadOf(*node, metric); });
    const auto [withFewest, withMost] = std::ranges::minmax(primaries, {}, &Node::slotCount);
    // Slot counts within a tenth of each other count as even.
    if ((withMost->slotCount() - withFewest->slotCount()) * 10 > withMost->slotCount()) {
        facts::UnevenSlots uneven{withMost->name, withMost->slotCount(), withFewest->name, withFewest->slotCount()};
        if (isUnexplainedSkew && fullest->slotCount() * primaries.size() > wire::slotCount) {
            uneven.overloaded = fullest->name;
            uneven.timesMean = timesMean;
        }
        findings.push_back({"uneven-slots", uneven.overloaded ? Warning : Info, uneven, Finding::Remedy::Rebalance});
    } else if (isUnexplainedSkew) {
        const facts::Load load = loadFact(*loadOf(*fullest, metric), metric, evidence);
        findings.push_back({"uneven-load", Warning, facts::UnevenLoad{fullest->name, load, timesMean}});
    }
}

} // namespace model::checks
