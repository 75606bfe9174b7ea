#include "jobs/migration/node_settings.h"

#include "client/info.h"
#include "jobs/cluster/checked_commands.h"
#include "wire/number.h"

#include <QVersionNumber>

namespace jobs {

using model::Result;
using std::chrono::milliseconds;

Result<NodeSettings> readSettings(client::Session& session, const model::Member& node) {
    model::Commands questions{{"INFO", "server"}, {"INFO", "clients"}};
    // One setting at a time, which is all that Redis 6.2 takes.
    for (const char* name : {"tls-cluster", "port", "tls-port", "cluster-announce-port", "cluster-announce-tls-port"}) {
        questions.push_back({"CONFIG", "GET", name});
    }
    const model::Replies replies = session.askMany(node.endpoint, questions);
    if (replies.back().kind == model::Reply::Kind::Lost) {
        return refusal(node.name, questions.front(), replies.back());
    }
    std::map<std::string, std::string> config;
    for (const model::Reply& reply : replies) {
        if (reply.items.size() == 2) {
            config[reply.items[0].text] = reply.items[1].text;
        }
    }
    const auto portOf = [&config](const std::string& name) {
        const auto announced = wire::parseNumber<std::uint16_t>(config["cluster-announce-" + name]).value_or(0);
        return announced != 0 ? announced : wire::parseNumber<std::uint16_t>(config[name]).value_or(0);
    };
    const client::Info server(replies[0]);
    const client::Info clients(replies[1]);
    const std::uint64_t maxClients = clients.number("maxclients").value_or(0);
    const std::uint64_t connections =
        clients.number("connected_clients").value_or(0) + clients.number("cluster_connections").value_or(0);
    return NodeSettings{
        .runId = std::string(server.text("run_id")),
        .replicatesSetSlot =
            QVersionNumber::fromString(model::displayBytes(server.text("valkey_version"))).majorVersion() >= 8,
        .migratesOverTls = config["tls-cluster"] == "yes",
        .plainPort = portOf("port"),
        .tlsPort = portOf("tls-port"),
        .spareConnections = maxClients - std::min(maxClients, connections)};
}

model::Endpoint migrateEndpoint(const NodeSettings& source, const NodeSettings& target, model::Endpoint known) {
    const std::uint16_t wanted = source.migratesOverTls ? target.tlsPort : target.plainPort;
    const std::uint16_t other = source.migratesOverTls ? target.plainPort : target.tlsPort;
    if (known.port == other && wanted != 0) {
        known.port = wanted;
    }
    return known;
}

Result<milliseconds> readNodeTimeout(client::Session& session, const model::Snapshot& cluster,
                                     std::optional<milliseconds> stated) {
    const model::Command question{"CONFIG", "GET", "cluster-node-timeout"};
    CommandsByNode questions;
    for (const model::Node* primary : cluster.primaries()) {
        if (primary->answers()) {
            questions[primary->endpoint] = {question};
        }
    }
    std::optional<milliseconds> lowest = stated;
    for (const auto& [endpoint, replies] : session.askEach(std::move(questions))) {
        const model::Reply& reply = replies.front();
        if (const auto value = wire::parseNumber<std::int64_t>(reply.field("cluster-node-timeout").text)) {
            lowest = std::min(lowest.value_or(milliseconds::max()), milliseconds(*value));
        } else if (!stated && reply.kind != model::Reply::Kind::Lost) {
            return model::fail(
                Tr::tr("The account lacks the right to CONFIG GET on %1, or the command is disabled there. Without "
                       "cluster-node-timeout, slotlab cannot tell how long a command may block a node. Grant the "
                       "right, or give the figure with --node-timeout.")
                    .arg(cluster.find(endpoint)->label()));
        }
    }
    if (!lowest) {
        return model::fail(Tr::tr("No node of the cluster answers."));
    }
    return *lowest;
}

} // namespace jobs
