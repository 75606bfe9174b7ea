// Derives one picture of the cluster from the views of its nodes, which differ whenever something is happening.
#pragma once

#include "model/topology/snapshot.h"

namespace model {

/// Fills in each node's role, slots and health from the reports. A node that answers speaks for itself, its peers
/// speak for one that does not, and of two claims to a slot the one with the higher config epoch wins.
Snapshot agree(std::vector<Node> nodes, Time now);

/// The cluster as one node believed it to be when it last answered. The figures stay each node's own.
Snapshot seenBy(const Snapshot& agreed, const Node& observer);

/// What the observer's view says of the subject, or null if it has none or does not know the subject.
const wire::NodeLine* lineAbout(const NodeId& subject, const Node& observer);

} // namespace model
