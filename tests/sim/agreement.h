// What a cluster must come back to once its faults are over, judged from what its nodes tell a client.
#pragma once

#include "sim/simulation.h"
#include "wire/nodes_text.h"

namespace sim {

/// The node's CLUSTER NODES, which is empty if it does not answer.
wire::NodesText viewOf(Simulation& lab, std::size_t node);
inline std::size_t indexOf(const wire::NodeLine& line) {
    return line.port - Simulation::firstPort;
}
/// As opposed to a replica, or a replaced primary that is left with a slot that was moved to it.
bool headsShard(const wire::NodeLine& node);
std::vector<wire::NodeLine> replicasOf(wire::NodesText view, const wire::NodeLine& primary);

/// Every node knows every other, doubts none, and gives each the same role and slots, leaving aside the `excused`.
wire::Result<> checkViews(Simulation& lab, const wire::SlotSet& excused = {});
/// The views agree, each shard has one primary and as many replicas as it was formed with, no slot is open, no dead
/// connection is kept, every node serves, and every replica holds what its primary holds.
wire::Result<> checkHealth(Simulation& lab, std::size_t shardCount);

} // namespace sim
