// Questions about a survey's sample of keys, which link its patterns to its slots.
#pragma once

#include "model/survey/survey.h"

namespace model {

/// The slots of the sampled keys that match the pattern.
SlotSet sampledSlotsOf(const Survey& survey, const std::string& pattern);

/// The rank of the first of the survey's top `count` patterns that has a hash tag and a sampled key in this slot.
std::optional<std::size_t> taggedPatternIn(const Survey& survey, Slot slot, std::size_t count);

} // namespace model
