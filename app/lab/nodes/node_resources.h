// What a lab node keeps across restarts: its name, its folder and its ports.
#pragma once

#include "lab/network/tap.h"
#include "lab/nodes/port_claim.h"
#include "model/base/endpoint.h"
#include "wire/identity.h"

#include <QDir>

#include <map>

namespace lab {

struct NodeResources {
    QString name;
    QDir dir;
    Ports announced{};
    Ports real{}; // where the node listens: the announced ports, unless the tap relays those
    std::vector<PortClaim> claims{};

    static model::Result<NodeResources> claim(const QString& name, const QDir& dir, std::uint16_t firstPort,
                                              bool tapped);

    model::Endpoint endpoint() const { return {"127.0.0.1", announced.client}; }
    QStringList clusterArguments(std::chrono::milliseconds nodeTimeout) const;
    /// The id in the nodes.conf that the node wrote here. Only a process that we started can have it.
    model::Result<wire::NodeId> savedId() const;
    /// Points nodes.conf at the ports that these nodes have now, so that the node does not connect to another program
    /// on an old port.
    model::Result<> rewritePorts(const std::map<wire::NodeId, Ports>& ports) const;
};

/// A port that no cluster announces: for a node behind the tap, a single instance, or the proxy.
model::Result<PortClaim> claimPrivatePort();

} // namespace lab
