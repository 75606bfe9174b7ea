#include "lab/nodes/node_resources.h"

#include "lab/nodes/folder.h"
#include "model/base/saving.h"
#include "wire/nodes_text.h"

#include <QRegularExpression>

namespace lab {
namespace {

using model::Result;

Result<QByteArray> readNodesConf(const QDir& dir) {
    QFile file(dir.filePath(u"nodes.conf"_s));
    if (!file.open(QIODevice::ReadOnly)) {
        return model::fail(u"%1: %2"_s.arg(file.fileName(), file.errorString()));
    }
    return file.readAll();
}

} // namespace

Result<PortClaim> claimPrivatePort() {
    // Above the usual bus ports, and below those that Linux gives to outgoing connections.
    constexpr std::uint16_t firstPrivatePort = 27001;
    return PortClaim::next(firstPrivatePort);
}

Result<NodeResources> NodeResources::claim(const QString& name, const QDir& dir, std::uint16_t firstPort, bool tapped) {
    const auto [clientPort, busPort] = TRY(PortClaim::nextPair(firstPort));
    const Ports announced{clientPort.port(), busPort.port()};
    NodeResources resources{name, dir, announced, announced, {clientPort, busPort}};
    if (tapped) {
        for (std::uint16_t* port : {&resources.real.client, &resources.real.bus}) {
            const PortClaim claim = TRY(claimPrivatePort());
            resources.claims.push_back(claim);
            *port = claim.port();
        }
    }
    return resources;
}

QStringList NodeResources::clusterArguments(std::chrono::milliseconds nodeTimeout) const {
    const std::pair<const char*, QString> settings[] = {
        {"cluster-enabled", u"yes"_s},
        {"cluster-port", QString::number(real.bus)},
        {"cluster-node-timeout", QString::number(nodeTimeout.count())},
        {"cluster-announce-ip", u"127.0.0.1"_s},
        {"cluster-announce-port", QString::number(announced.client)},
        {"cluster-announce-bus-port", QString::number(announced.bus)},
        {"replica-announce-port", QString::number(announced.client)},
        {"repl-diskless-sync-delay", u"0"_s},
        // CLUSTER SLOTS hides a replica until it has received something.
        {"repl-ping-replica-period", u"1"_s},
    };
    QStringList arguments;
    for (const auto& [setting, value] : settings) {
        arguments << u"--"_s + QLatin1StringView(setting) << value;
    }
    return arguments;
}

Result<wire::NodeId> NodeResources::savedId() const {
    const QByteArray bytes = TRY(readNodesConf(dir));
    const auto text = wire::parseNodesText(bytes.toStdString());
    if (!text || !text->myself()) {
        const QString cause = text ? Tr::tr("no line is marked myself") : model::reason(text.failure());
        return model::fail(u"%1: %2"_s.arg(dir.filePath(u"nodes.conf"_s), cause));
    }
    return text->myself()->id;
}

Result<> NodeResources::rewritePorts(const std::map<wire::NodeId, Ports>& ports) const {
    static const QRegularExpression address(uR"(:\d+@\d+)"_s);
    const QByteArray before = TRY(readNodesConf(dir));
    // Edited as text, because newer engines keep fields here that we would not write back.
    QStringList lines;
    for (QString line : QString::fromLatin1(before).split(u'\n')) {
        const auto id = wire::NodeId::parse(line.left(wire::NodeId::length).toStdString());
        if (!id) {
            lines << line;
        } else if (const auto now = ports.find(*id); now != ports.end()) {
            lines << line.replace(address, u":%1@%2"_s.arg(now->second.client).arg(now->second.bus));
        } else {
            lines << line.replace(address, u":0@0"_s);
        }
    }
    const QByteArray after = lines.join(u'\n').toLatin1();
    return after == before ? Result<>() : model::savePrivately(dir.filePath(u"nodes.conf"_s), after);
}

} // namespace lab
