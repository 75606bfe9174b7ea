// Reads past the data that a module saved. Each item in it is tagged, so the module itself is not needed.
#pragma once

#include "files/rdb/input.h"

namespace rdb {

/// The nine characters that TYPE answers.
std::string moduleTypeName(std::uint64_t moduleId);

/// Only a module knows its own layout in memory, so for an unfamiliar `type` this gives the size of the items saved.
std::uint64_t estimateModuleData(Input& in, std::string_view type);
void skipModuleData(Input& in);

} // namespace rdb
