#include "model/forecast/losses.h"

namespace model {
namespace {

const std::string& hostOf(const Node& node) {
    return node.endpoint.host.empty() ? node.hostName : node.endpoint.host;
}

template <typename IsLost>
Loss lossOf(const QString& what, const std::vector<Shard>& shards, IsLost isLost) {
    Loss loss{what, {}};
    std::size_t slots = 0;
    for (const Shard& shard : shards) {
        const std::size_t owned = shard.primary->slotCount();
        const bool hasSurvivor =
            std::ranges::any_of(shard.others, [&](const Node* node) { return !isLost(*node) && !node->isFailed(); });
        loss.voters += owned > 0 ? 1 : 0;
        loss.votersLeft += owned > 0 && !isLost(*shard.primary) ? 1 : 0;
        if (isLost(*shard.primary)) {
            loss.nodes << shard.primary->name;
            slots += owned;
            loss.failovers += owned > 0 && hasSurvivor ? 1 : 0;
            loss.lostSlots += hasSurvivor ? 0 : owned;
        }
        for (const Node* replica : shard.others) {
            if (isLost(*replica)) {
                loss.nodes << replica->name;
            }
        }
    }
    if (loss.keepsMajority()) {
        loss.darkSlots = loss.lostSlots;
    } else {
        // A primary that cannot reach a majority refuses commands for its own slots too.
        loss.darkSlots = slots > 0 ? wire::slotCount : 0;
        loss.failovers = 0;
    }
    return loss;
}

} // namespace

QString Loss::outcome() const {
    const QString votes = Tr::tr("%1 of %2 primaries are left").arg(votersLeft).arg(voters);
    if (!keepsMajority()) {
        return Tr::tr("%1, which is no majority: nothing fails over, and the whole cluster stops.").arg(votes);
    }
    if (lostSlots > 0) {
        return Tr::tr("%1, a majority, but no replica remains for %2, and by default that stops the whole cluster.")
            .arg(votes, countSlots(lostSlots));
    }
    return failovers > 0 ? Tr::tr("%1, a majority, so replicas take over and every slot is covered again.").arg(votes)
                         : Tr::tr("Every slot stays covered.");
}

void placeOnHosts(Snapshot& cluster, std::size_t hostCount) {
    std::map<std::string, std::vector<const Node*>> hosts;
    for (const Node& node : cluster.nodes) {
        if (!hostOf(node).empty()) {
            hosts[hostOf(node)].push_back(&node);
        }
    }
    for (int number = 1; hosts.size() < hostCount; ++number) {
        hosts[Tr::tr("new host %1").arg(number).toStdString()];
    }
    // Primaries first, so that they are spread as widely as they can be.
    for (const bool wantsPrimary : {true, false}) {
        for (Node& node : cluster.nodes) {
            if (hostCount > 0 && hostOf(node).empty() && node.isPrimary() == wantsPrimary) {
                const auto best = std::ranges::min_element(hosts, {}, [&](const auto& host) {
                    return std::tuple(std::ranges::count(host.second, node.family, &Node::family),
                                      wantsPrimary ? std::ranges::count_if(host.second, &Node::isPrimary) : 0,
                                      host.second.size());
                });
                node.hostName = best->first;
                best->second.push_back(&node);
            }
        }
    }
}

Losses lossesIn(const Snapshot& cluster) {
    const std::vector<Shard> shards = cluster.shards();
    std::map<std::string, int> hosts;
    Losses losses;
    for (const Node& node : cluster.nodes) {
        if (!node.slots.empty()) {
            losses.ofPrimaries.push_back(lossOf(node.name, shards, [&](const Node& each) { return &each == &node; }));
        }
        if (!hostOf(node).empty() && ++hosts[hostOf(node)] == 2) {
            losses.ofHosts.push_back(lossOf(displayBytes(hostOf(node)), shards,
                                            [&](const Node& each) { return hostOf(each) == hostOf(node); }));
        }
    }
    for (std::vector<Loss>* list : {&losses.ofPrimaries, &losses.ofHosts}) {
        std::ranges::stable_sort(*list, std::greater(), [](const Loss& loss) {
            return std::tie(loss.darkSlots, loss.lostSlots, loss.failovers);
        });
    }
    return losses;
}

Table lossTable(const Losses& losses) {
    using enum Table::Kind;
    Table table{u"losses"_s,
                Tr::tr("Losses"),
                {{Tr::tr("Lost"), Text},
                 {Tr::tr("Its nodes"), Name},
                 {Tr::tr("Primaries left")},
                 {Tr::tr("Majority"), Text},
                 {Tr::tr("Failovers")},
                 {Tr::tr("Dark slots")},
                 {Tr::tr("Slots without a copy")}}};
    for (const std::vector<Loss>* list : {&losses.ofHosts, &losses.ofPrimaries}) {
        for (const Loss& loss : *list) {
            table.rows.push_back({{{loss.what},
                                   {someOf(loss.nodes)},
                                   figureCell(loss.votersLeft, formatCount),
                                   {loss.keepsMajority() ? Tr::tr("yes") : Tr::tr("no")},
                                   figureCell(loss.failovers, formatCount),
                                   figureCell(loss.darkSlots, formatCount),
                                   figureCell(loss.lostSlots, formatCount)}});
        }
    }
    return table;
}

} // namespace model
