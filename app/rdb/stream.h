// Passes over a stream with its groups, consumers and pending entries, and weighs it.
#pragma once

#include "model/survey/footprint.h"
#include "rdb/input.h"

namespace rdb {

/// Each has all that those before it have.
enum class StreamFormat { First, WithCounters, WithActiveTimes, WithProducers, WithReleasedEntries };

std::uint64_t weighStream(Input& in, model::EngineFamily family, StreamFormat format);

} // namespace rdb
