// Predicts a node's `used_memory` from a description of its keys. docs/performance.md compares it with real servers.
#pragma once

#include "model/survey/footprint.h"

#include <cstddef>

namespace model {

enum class ValueType { String, Hash, List, Set, SortedSet, Stream };

/// Describes one key, on a server with the default limits for packed encodings. It assumes that no value is an integer,
/// that a hash's fields are named like field:12, that a stream's one field is named `field`, and that scores are whole
/// numbers below 8 million.
struct KeyForm {
    ValueType type = ValueType::String;
    KeyShape key{};
    /// Of a string, or of each element: a field's value, a member, an item, or the one value of a stream entry.
    std::uint64_t valueBytes = 0;
    std::uint64_t elements = 1;
};

struct KeyCost {
    /// What MEMORY USAGE answers in a cluster, with SAMPLES 0.
    double usageBytes = 0;
    /// What it adds to `used_memory`, apart from the tables in which the node finds its keys.
    double memoryBytes = 0;
};

KeyCost costOf(EngineFamily family, const KeyForm& form);

/// The cost of a key for which only the result of MEMORY USAGE is known.
KeyCost costOfMeasured(EngineFamily family, double usageBytes);

/// What one primary holds.
struct Stock {
    double keys = 0;
    double expiringKeys = 0;
    double slotsInUse = 0;
    double keysInFullestSlot = 0;
    std::size_t nodesInCluster = 1;
    std::size_t replicas = 0;
};

/// The rest of its `used_memory`: the idle server, its links to other nodes, and its tables of keys. With a replica
/// it includes a full replication backlog, which a server reaches only after that many bytes of writes.
double overheadBytes(EngineFamily family, const Stock& stock);

} // namespace model
