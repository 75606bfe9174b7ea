// The sides into which network faults have divided a cluster.
#pragma once

#include "model/topology/snapshot.h"

namespace model {

struct Side {
    std::vector<const Node*> nodes;
    /// Those of them that are primaries and own slots.
    std::size_t voters = 0;
    bool hasMajority = false;
};

/// Groups the nodes that can reach each other, directly or through others. The side with the most voters comes last.
/// A cluster that is not divided has one side.
std::vector<Side> sidesOf(const Snapshot& snapshot);

} // namespace model
