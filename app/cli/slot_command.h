// slotlab slot: each key's hashed part and slot.
#pragma once

#include <string>
#include <vector>

namespace cli {

int runSlot(const std::vector<std::string>& keys, bool json);

} // namespace cli
