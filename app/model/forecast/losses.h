// What the loss of a node, a host or a zone does to the coverage of the slots, and to the majority.
#pragma once

#include "model/base/table.h"
#include "model/topology/snapshot.h"

namespace model {

struct Loss {
    /// The name of a node, a host or a zone.
    QString what;
    QStringList nodes;
    std::size_t votersLeft = 0;
    std::size_t voters = 0;
    std::size_t failovers = 0;
    /// The slots that stay unavailable until an operator steps in.
    std::size_t unavailableSlots = 0;
    /// The slots of which no copy is left.
    std::size_t lostSlots = 0;

    bool keepsMajority() const { return votersLeft * 2 > voters; }
    QString outcome() const;
};

/// Each list has the worst first.
struct Losses {
    std::vector<Loss> ofPrimaries;
    /// Only the hosts that have several nodes.
    std::vector<Loss> ofHosts;
    std::vector<Loss> ofZones;
};

/// For one of those lists: whether its worst loss leaves slots unserved.
inline bool canStopCluster(const std::vector<Loss>& worstFirst) {
    return !worstFirst.empty() && worstFirst.front().unavailableSlots > 0;
}

/// Assigns each node without a zone to one of `zoneCount` zones, in the same way as `placeOnHosts`.
void placeInZones(Snapshot& cluster, std::size_t zoneCount);
/// Assigns each node without a host to one of `hostCount` hosts, avoiding the hosts of its shard's other nodes if it
/// can.
void placeOnHosts(Snapshot& cluster, std::size_t hostCount);

Losses lossesIn(const Snapshot& cluster);
Table lossTable(const Losses& losses);

} // namespace model
