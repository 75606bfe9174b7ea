// Reads past a sparse array, the type that Redis 8.8 added, and estimates its memory in bytes.
#pragma once

#include "files/rdb/input.h"

namespace rdb {

std::uint64_t estimateArray(Input& in);

} // namespace rdb
