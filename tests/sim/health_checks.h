// Checks that a cluster has recovered after its faults have ended. The checks use only replies to client commands.
#pragma once

#include "sim/simulation.h"
#include "wire/nodes_text.h"

namespace sim {

/// The node's CLUSTER NODES, which is empty if it does not answer.
wire::NodesText viewOf(Simulation& lab, std::size_t node);
inline std::size_t indexOf(const wire::NodeLine& line) {
    return line.port - Simulation::firstPort;
}
/// Whether the node is the primary of a shard. A replaced primary that is left with a few moved slots is not.
bool isShardPrimary(const wire::NodeLine& node);
std::vector<wire::NodeLine> replicasOf(wire::NodesText view, const wire::NodeLine& primary);

/// Checks that every node knows every other, suspects none, and agrees on their roles and slots, except for
/// `ignoredSlots`.
wire::Result<> checkViews(Simulation& lab, const wire::SlotSet& ignoredSlots = {});
/// The views agree, each shard has one primary and as many replicas as it was formed with, no slot is open, no dead
/// connection is kept, every node serves, and every replica holds what its primary holds.
wire::Result<> checkHealth(Simulation& lab, std::size_t shardCount);

} // namespace sim
