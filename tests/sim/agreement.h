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

/// Every node knows every other, doubts none, and gives each the same role and slots, leaving aside the `excused`.
/// Each shard has one primary, and the members that it was formed with.
wire::Result<> checkViews(Simulation& lab, std::size_t shardCount, const wire::SlotSet& excused = {});
/// The views agree, no slot is open, every node serves, and every replica holds what its primary holds.
wire::Result<> checkHealth(Simulation& lab, std::size_t shardCount);

} // namespace sim
