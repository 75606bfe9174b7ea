// The settings of a node that decide how slots can safely move to or from it.
#pragma once

#include "client/session.h"
#include "model/topology/snapshot.h"

namespace jobs {

struct NodeSettings {
    /// Changes when the process restarts.
    std::string runId;
    /// From Valkey 8 on, SETSLOT waits until every replica has it, so a replica that takes over knows the open slots.
    bool replicatesSetSlot = false;
    /// MIGRATE uses TLS if and only if its node has tls-cluster.
    bool migratesOverTls = false;
    /// As announced, or 0.
    std::uint16_t plainPort = 0;
    std::uint16_t tlsPort = 0;
    std::uint64_t spareConnections = 0;
};

/// What the node will not tell keeps its default.
model::Result<NodeSettings> readSettings(client::Session& session, const model::Member& node);

/// Where the source's MIGRATE must dial. We may know the target by its port of the other kind.
model::Endpoint migrateEndpoint(const NodeSettings& source, const NodeSettings& target, model::Endpoint known);

/// The lowest cluster-node-timeout of the primaries that answer, unless the user has `stated` it.
model::Result<std::chrono::milliseconds> readNodeTimeout(client::Session& session, const model::Snapshot& cluster,
                                                         std::optional<std::chrono::milliseconds> stated);

/// The longest that one of our commands may block a node. A MIGRATE can take that long to send, and as long again to
/// time out, which is still only half of the silence after which other nodes suspect the node.
inline std::chrono::milliseconds stallLimit(std::chrono::milliseconds nodeTimeout) {
    return nodeTimeout / 4;
}

} // namespace jobs
