// Changes to the members and roles of a cluster.
#pragma once

#include "jobs/cluster/attachment.h"

namespace jobs {

/// Has a running node join, with no slots, or as a replica. It must be empty and know no other: MEET with a node of
/// another cluster would merge the two. It is reached with the cluster's own login.
model::Result<> addNode(Attachment& cluster, client::Session& session, const QString& address,
                        std::optional<model::NodeId> primary, const std::stop_token& stop);

/// Has every node forget one that has no slots, keys of its own or replicas. It goes on running, alone.
model::Result<> removeNode(Cluster& cluster, client::Session& session, const model::NodeId& id);

/// Has a replica ask to take over, with CLUSTER FAILOVER, and waits until it has.
model::Result<> failOver(Cluster& cluster, client::Session& session, const model::NodeId& replica,
                         const std::stop_token& stop);

} // namespace jobs
