// Derives one picture of the cluster from the views of its nodes, which differ whenever something is happening.
#pragma once

#include "model/snapshot.h"

namespace model {

/// Fills in each node's role, slots and health from the reports. A node that answers speaks for itself, its peers
/// speak for one that does not, and of two claims to a slot the one with the higher config epoch wins.
Snapshot agree(std::vector<Node> nodes, Time now);

} // namespace model
