#include "model/survey/sample_lookup.h"

#include "model/survey/key_pattern.h"

namespace model {

SlotSet sampledSlotsOf(const Survey& survey, const std::string& pattern) {
    SlotSet slots;
    for (const SampledKey& key : survey.sample) {
        if (matchPattern(pattern, key.name)) {
            slots.set(wire::slotOf(key.name).index());
        }
    }
    return slots;
}

std::optional<std::size_t> taggedPatternIn(const Survey& survey, Slot slot, std::size_t count) {
    for (std::size_t rank = 0; rank < std::min(count, survey.patterns.size()); ++rank) {
        const std::string& pattern = survey.patterns[rank].name;
        if (wire::hashTag(pattern) && sampledSlotsOf(survey, pattern)[slot.index()]) {
            return rank;
        }
    }
    return std::nullopt;
}

} // namespace model
