// The settings that govern a node's part in the cluster.
#pragma once

#include "wire/bus.h"

namespace cluster {

struct Settings {
    wire::Duration nodeTimeout{15000};
    wire::BusAddress announced; // an empty host or a zero port means "use the real one"
    std::int64_t replicaValidityFactor = 10;
    bool requireFullCoverage = true;
    bool allowReplicaMigration = true;
    bool allowReadsWhenDown = false;
    bool replicaNoFailover = false;
};

} // namespace cluster
