// The CLUSTER NODES text of a large cluster, for tests and benchmarks of the window. Its addresses are never dialled.
#pragma once

#include "model/topology/member_list.h"

namespace support {

/// Even shards, each with a replica.
inline QByteArray topologyText(std::size_t shards) {
    wire::NodesText view = model::viewOf(model::evenCluster(static_cast<int>(shards)));
    for (std::size_t index = 0; index < shards; ++index) {
        wire::NodeLine& primary = view.nodes[index];
        primary.host = "192.0.2." + std::to_string(index % 250);
        primary.port = static_cast<std::uint16_t>(7000 + index / 250);
        wire::NodeLine replica = primary;
        replica.id = *model::NodeId::parse('f' + primary.id.text().substr(1));
        replica.host = "198.51.100." + std::to_string(index % 250);
        replica.flags = {static_cast<std::uint16_t>(wire::NodeFlag::Replica)};
        replica.primary = primary.id;
        replica.slots.clear();
        view.nodes.push_back(replica);
    }
    return QByteArray::fromStdString(wire::formatNodesText(view));
}

} // namespace support
