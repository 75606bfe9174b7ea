// Reads past a stream with its groups, consumers and pending entries, and estimates its memory in bytes.
#pragma once

#include "files/rdb/input.h"
#include "model/survey/footprint.h"

namespace rdb {

/// Each format adds fields to the one before it.
enum class StreamFormat { First, WithCounters, WithActiveTimes, WithProducers, WithReleasedEntries };

std::uint64_t estimateStream(Input& in, model::EngineFamily family, StreamFormat format);

} // namespace rdb
