// What a node keeps across its runs: a name, a folder and ports.
#pragma once

#include "lab/port_claim.h"
#include "lab/tap.h"
#include "model/base/endpoint.h"
#include "wire/identity.h"

#include <QDir>

#include <map>

namespace lab {

struct Berth {
    QString name;
    QDir dir;
    Ports announced{};
    Ports real{}; // the same, unless the tap stands between
    std::vector<PortClaim> claims{};

    static model::Result<Berth> claim(const QString& name, const QDir& dir, std::uint16_t firstPort, bool tapped);

    model::Endpoint endpoint() const { return {"127.0.0.1", announced.client}; }
    QStringList clusterArguments(std::chrono::milliseconds nodeTimeout) const;
    /// The id in the nodes.conf that the node wrote here. Only a process that we started can have it.
    model::Result<wire::NodeId> savedId() const;
    /// Points nodes.conf at the ports that these nodes have now, so that none dials whatever took their old ones.
    model::Result<> readdress(const std::map<wire::NodeId, Ports>& ports) const;
};

/// A port for a node to listen on behind the tap, or on its own.
model::Result<PortClaim> claimPrivatePort();

} // namespace lab
