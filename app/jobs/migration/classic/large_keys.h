// Keys that MIGRATE cannot move without blocking both of its nodes for too long.
#pragma once

#include "jobs/migration/slot_reader.h"

namespace jobs {

using LargeKeys = std::vector<SizedKey>;

/// How long a MIGRATE of keys that take this much memory may block, by a cautious figure.
std::chrono::milliseconds timeToMigrate(std::uint64_t bytes);
bool isTooLarge(std::uint64_t bytes, std::chrono::milliseconds nodeTimeout);

/// Measures every key of the slots.
model::Result<LargeKeys> findLargeKeys(SlotReader& reader, const model::Member& node,
                                       const std::vector<model::Slot>& slots, std::chrono::milliseconds nodeTimeout,
                                       const std::stop_token& stop, SlotReader::Asking asking = SlotReader::Asking::No);

model::SlotSet slotsOf(const LargeKeys& keys);
/// Names them, and says what becomes of their slots and what the user can do. Empty if there are none.
QString describeLargeKeys(LargeKeys keys, std::chrono::milliseconds nodeTimeout, bool allowsStall);

} // namespace jobs
