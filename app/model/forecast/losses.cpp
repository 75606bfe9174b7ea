#include "model/forecast/losses.h"

#include <span>

namespace model {
namespace {

const std::string& hostOf(const Node& node) {
    return node.endpoint.host.empty() ? node.hostName : node.endpoint.host;
}

QString hostTextOf(const Node& node) {
    return displayBytes(hostOf(node));
}

/// A place is a host or a zone. Each node that has none goes where its shard has the fewest nodes.
void place(Snapshot& cluster, std::size_t count, const QString& newName,
           const std::function<QString(const Node&)>& placeOf, void (*assign)(Node&, const QString&)) {
    struct NodeCounts {
        std::map<int, int> byShard;
        int primaries = 0;
        int all = 0;
    };
    std::map<QString, NodeCounts> places;
    const auto add = [](NodeCounts& counts, const Node& node) {
        ++counts.byShard[node.family];
        counts.primaries += node.isPrimary() ? 1 : 0;
        ++counts.all;
    };
    for (const Node& node : cluster.nodes) {
        if (!placeOf(node).isEmpty()) {
            add(places[placeOf(node)], node);
        }
    }
    for (int number = 1; places.size() < count; ++number) {
        places[newName.arg(number)];
    }
    // Primaries first, so that they are spread as widely as they can be.
    for (const bool wantsPrimary : {true, false}) {
        for (Node& node : cluster.nodes) {
            if (count > 0 && node.isPrimary() == wantsPrimary && placeOf(node).isEmpty()) {
                const auto best = std::ranges::min_element(places, {}, [&](const auto& each) {
                    const NodeCounts& counts = each.second;
                    return std::tuple(counts.byShard.contains(node.family) ? counts.byShard.at(node.family) : 0,
                                      wantsPrimary ? counts.primaries : 0, counts.all);
                });
                assign(node, best->first);
                add(best->second, node);
            }
        }
    }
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
        loss.unavailableSlots = loss.lostSlots;
    } else {
        // A primary that cannot reach a majority refuses commands for its own slots too.
        loss.unavailableSlots = slots > 0 ? wire::slotCount : 0;
        loss.failovers = 0;
    }
    return loss;
}

} // namespace

QString Loss::outcome() const {
    const QString votes = Tr::tr("%1 of %2 primaries are left").arg(votersLeft).arg(voters);
    if (!keepsMajority()) {
        return Tr::tr("%1. That is not a majority, so nothing fails over, and the whole cluster stops.").arg(votes);
    }
    if (lostSlots > 0) {
        return Tr::
            tr("%1. That is a majority, but no replica remains for %2, and by default that stops the whole cluster.")
                .arg(votes, countSlots(lostSlots));
    }
    return failovers > 0
               ? Tr::tr("%1. That is a majority, so replicas take over and every slot is covered again.").arg(votes)
               : Tr::tr("Every slot stays covered.");
}

void placeOnHosts(Snapshot& cluster, std::size_t hostCount) {
    place(cluster, hostCount, Tr::tr("new host %1"), hostTextOf,
          [](Node& node, const QString& host) { node.hostName = unescapeBytes(host); });
}

void placeInZones(Snapshot& cluster, std::size_t zoneCount) {
    place(cluster, zoneCount, Tr::tr("zone %1"), &Node::zone,
          [](Node& node, const QString& zone) { node.assignedZone = zone; });
}

Losses lossesIn(const Snapshot& cluster) {
    const std::vector<Shard> shards = cluster.shards();
    std::map<std::string, int> hosts;
    std::map<QString, int> zones;
    Losses losses;
    for (const Node& node : cluster.nodes) {
        if (!node.slots.empty()) {
            losses.ofPrimaries.push_back(lossOf(node.name, shards, [&](const Node& each) { return &each == &node; }));
        }
        if (!hostOf(node).empty() && ++hosts[hostOf(node)] == 2) {
            losses.ofHosts.push_back(
                lossOf(hostTextOf(node), shards, [&](const Node& each) { return hostOf(each) == hostOf(node); }));
        }
        if (!node.zone().isEmpty() && ++zones[node.zone()] == 1) {
            losses.ofZones.push_back(
                lossOf(node.zone(), shards, [&](const Node& each) { return each.zone() == node.zone(); }));
        }
    }
    for (std::vector<Loss>* list : {&losses.ofPrimaries, &losses.ofHosts, &losses.ofZones}) {
        std::ranges::stable_sort(*list, std::greater(), [](const Loss& loss) {
            return std::tie(loss.unavailableSlots, loss.lostSlots, loss.failovers);
        });
    }
    return losses;
}

Table lossTable(const Losses& losses) {
    using enum Table::Kind;
    Table table{u"losses"_s,
                Tr::tr("The worst losses"),
                {{Tr::tr("Lost"), Text},
                 {Tr::tr("Its nodes"), Name},
                 {Tr::tr("Primaries left")},
                 {Tr::tr("Majority"), Text},
                 {Tr::tr("Failovers")},
                 {Tr::tr("Unserved slots")},
                 {Tr::tr("Slots with no copy left")}}};
    for (const std::vector<Loss>* list : {&losses.ofZones, &losses.ofHosts, &losses.ofPrimaries}) {
        // The worst come first, and in a large cluster the rest are all alike.
        constexpr std::size_t maxRows = 4;
        for (const Loss& loss : std::span(*list).first(std::min(list->size(), maxRows))) {
            table.rows.push_back({{{loss.what},
                                   {someOf(loss.nodes)},
                                   figureCell(loss.votersLeft, formatCount),
                                   {loss.keepsMajority() ? Tr::tr("yes") : Tr::tr("no")},
                                   figureCell(loss.failovers, formatCount),
                                   figureCell(loss.unavailableSlots, formatCount),
                                   figureCell(loss.lostSlots, formatCount)}});
        }
    }
    return table;
}

} // namespace model
