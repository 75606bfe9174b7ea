// Passes over a sparse array, the type that Redis 8.8 added, and weighs it.
#pragma once

#include "rdb/input.h"

namespace rdb {

std::uint64_t weighArray(Input& in);

} // namespace rdb
