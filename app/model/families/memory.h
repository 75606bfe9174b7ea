// Predicts a node's `used_memory` from a description of its keys. docs/performance.md compares it with real servers.
#pragma once

#include "model/survey/collection_layout.h"
#include "model/survey/footprint.h"

#include <cstddef>

namespace model {

enum class ValueType { String, Hash, List, Set, SortedSet, Stream };

/// Describes one key, on a server with the default limits for packed encodings. It assumes
/// that a hash's fields are named like field:12, that a stream's one field is named `field`, and that scores are whole
/// numbers below 8 million.
struct KeyForm {
    ValueType type = ValueType::String;
    KeyShape key{};
    /// Of a string, or the mean of the elements: fields' values, members, items, or the one value of each stream entry.
    std::uint64_t valueBytes = 0;
    std::uint64_t elements = 1;
    /// One long element keeps a hash, a set or a sorted set from being packed. Zero if none is above the mean.
    std::uint64_t longestElementBytes = 0;
    /// The values are whole numbers of `valueBytes` digits, which a server stores in binary where it can.
    bool holdsIntegers = false;
};

/// A longer number may not fit in 64 bits, and is then stored as text.
inline constexpr std::uint64_t maxIntegerDigits = 19;

struct KeyCost {
    /// What MEMORY USAGE answers in a cluster, with SAMPLES 0.
    double usageBytes = 0;
    /// What it adds to `used_memory`, apart from the tables in which the node finds its keys.
    double memoryBytes = 0;
};

KeyCost costOf(EngineFamily family, const KeyForm& form);

/// The cost of a key for which only the result of MEMORY USAGE is known.
KeyCost costOfMeasured(EngineFamily family, double usageBytes);
/// The same for a key that is known to be like `form`, which tells how much MEMORY USAGE has left out.
KeyCost costOfMeasured(EngineFamily family, const KeyForm& form, double usageBytes);

/// The likeliest form of a key of this type, name and MEMORY USAGE. Unless their number is known, a collection's
/// elements are taken to have 32 bytes, or 64 where only a long one explains its encoding.
KeyForm formOfMeasured(EngineFamily family, ValueType type, KeyShape key, double usageBytes,
                       const CollectionLayout& layout = {});
inline constexpr std::uint64_t assumedElementBytes = 32;

/// What one primary holds.
struct PrimaryContents {
    double keys = 0;
    double expiringKeys = 0;
    double slotsInUse = 0;
    double keysInFullestSlot = 0;
    std::size_t nodesInCluster = 1;
    std::size_t replicas = 0;
};

/// The rest of its `used_memory`: the idle server, its links to other nodes, and its tables of keys. With a replica
/// it includes a full replication backlog, which a server reaches only after that many bytes of writes.
double overheadBytes(EngineFamily family, const PrimaryContents& contents);

} // namespace model
