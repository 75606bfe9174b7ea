#include "model/topology/condition.h"

#include "model/base/text.h"
#include "model/topology/agreement.h"

#include <QRegularExpression>

#include <map>
#include <set>

namespace model {
namespace {

bool isWorking(const Node& node) {
    return !isOutOfService(node) && !isStaleEntry(node);
}

/// Replicas for whose primary `matches` holds. It gets null for a primary that is not a member.
template <typename Predicate>
NodeList replicasByPrimary(const Snapshot& snapshot, Predicate matches) {
    std::map<NodeId, const Node*> index;
    for (const Node& node : snapshot.nodes) {
        index[node.id] = &node;
    }
    return nodesWhere(
        snapshot, [&](const Node& node) { return node.primary && isWorking(node) && matches(index[*node.primary]); });
}

NodeList votersHeardBy(const Node& observer, const wire::NodesText& view, const NodeList& voters) {
    std::set<NodeId> heard;
    for (const wire::NodeLine& line : view.nodes) {
        if (!line.flags.has(wire::NodeFlag::Suspected) && !line.flags.has(wire::NodeFlag::Failed)) {
            heard.insert(line.id);
        }
    }
    NodeList inTouch;
    std::ranges::copy_if(voters, std::back_inserter(inTouch), [&](const Node* voter) {
        return heard.contains(voter->id) && voter->process == Process::Running && observer.hasTwoWayLinkTo(*voter);
    });
    return inTouch;
}

bool hasFoundNobodySinceRestart(const Node& node) {
    const wire::NodesText* view = ownViewOf(node);
    if (!view || !node.report.vitals.hasRestarted) {
        return false;
    }
    // Where another cluster has taken over an address, a ping is answered, and its member loses that address.
    const auto lacksAddress = [](const wire::NodeLine& line) { return line.flags.has(wire::NodeFlag::NoAddress); };
    const auto isPeerInTouch = [&](const wire::NodeLine& line) { return line.id != node.id && isInTouch(line); };
    return node.report.vitals.hasHeardNobody ||
           (std::ranges::any_of(view->nodes, lacksAddress) && std::ranges::none_of(view->nodes, isPeerInTouch));
}

} // namespace

bool isUp(const Node& node) {
    return !node.report.silentSince && node.process == Process::Running &&
           !(node.report.isFromSavedView && node.isFlagged());
}

bool isLoading(const Node& node) {
    return node.report.silentSince && node.report.error.text().contains(u"LOADING");
}

bool answersWithError(const Node& node) {
    static const QRegularExpression refusal(uR"(\b(LOADING|BUSY|NOAUTH|WRONGPASS|NOPERM|DENIED|ERR max number)\b)"_s);
    return node.report.silentSince && node.report.error.text().contains(refusal);
}

bool isGone(const Node& node) {
    // One node's suspicion, which is all that a saved view has, says as much about that node's own network.
    if (node.report.isFromSavedView) {
        return node.isFailed();
    }
    return node.process != Process::Running || (node.report.silentSince && node.isFlagged() && !answersWithError(node));
}

bool isOutOfService(const Node& node) {
    return isGone(node) || node.isFailed();
}

bool isStaleEntry(const Node& node) {
    return node.endpoint.port == 0 && node.slots.empty() && !isPlanned(node.id);
}

NodeList workingReplicasOf(const Node& primary, const Snapshot& snapshot) {
    NodeList replicas = snapshot.replicasOf(primary);
    std::erase_if(replicas, [](const Node* node) { return !isWorking(*node); });
    std::ranges::stable_sort(replicas, std::greater(), [&](const Node* node) {
        // While writes arrive, the order of the offsets changes from one poll to the next.
        const Report& report = node->report;
        return std::pair(node->answers(),
                         primary.answers() ? report.inSync : report.counters.replicationOffset.value_or(0));
    });
    return replicas;
}

const Node* fullerReplicaOf(const Node& primary, const Snapshot& snapshot) {
    const Node* fullest = nullptr;
    for (const Node* replica : snapshot.replicasOf(primary)) {
        if (replica->answers() && !replica->report.inSync &&
            replica->report.keys > (fullest ? fullest->report.keys : primary.report.keys.value_or(0) * 2)) {
            fullest = replica;
        }
    }
    return fullest;
}

NodeList lostShards(const Snapshot& snapshot) {
    return nodesWhere(snapshot, [&](const Node& node) {
        return !node.slots.empty() && isGone(node) &&
               std::ranges::all_of(snapshot.replicasOf(node), [](const Node* replica) { return isGone(*replica); });
    });
}

NodeList unprotectedPrimaries(const Snapshot& snapshot) {
    std::set<NodeId> replicated;
    for (const Node& node : snapshot.nodes) {
        if (node.primary && isWorking(node)) {
            replicated.insert(*node.primary);
        }
    }
    return nodesWhere(snapshot, [&](const Node& node) {
        return !node.slots.empty() && !isGone(node) && !replicated.contains(node.id);
    });
}

NodeList chainedReplicas(const Snapshot& snapshot) {
    return replicasByPrimary(snapshot, [](const Node* primary) { return primary && primary->primary; });
}

NodeList orphanReplicas(const Snapshot& snapshot) {
    return replicasByPrimary(snapshot, [](const Node* primary) {
        return !primary ||
               (primary->isPrimary() && primary->slots.empty() && (isGone(*primary) || isStaleEntry(*primary)));
    });
}

NodeList spareReplicas(const Snapshot& snapshot) {
    NodeList spares;
    for (const Node* primary : snapshot.voters()) {
        const NodeList replicas = workingReplicasOf(*primary, snapshot);
        // A shard with a failing primary needs its replicas, and so does one that counts them before it takes a write.
        const auto needed =
            std::max<std::size_t>(1, primary->report.vitals.settings.value(u"min-replicas-to-write"_s).toUInt());
        if (isUp(*primary) && replicas.size() > needed) {
            std::copy_if(replicas.rbegin(), replicas.rend() - static_cast<std::ptrdiff_t>(needed),
                         std::back_inserter(spares), [](const Node* replica) { return isUp(*replica); });
        }
    }
    return spares;
}

std::vector<std::pair<const Node*, NodeList>> replicasOutOfSync(const Snapshot& snapshot) {
    std::map<const Node*, NodeList> byPrimary;
    for (const Node& node : snapshot.nodes) {
        if (node.primary && node.answers() && node.report.knowsSync && !node.report.inSync) {
            if (const Node* primary = snapshot.find(*node.primary); primary && primary->answers() && isUp(*primary)) {
                byPrimary[primary].push_back(&node);
            }
        }
    }
    return {byPrimary.begin(), byPrimary.end()};
}

bool isMisdirected(const Node& replica, const Node& primary) {
    const Endpoint& dialled = replica.report.vitals.replicatesFrom;
    return dialled.isKnown() && !replica.report.inSync && dialled != primary.endpoint;
}

NodeList emptyPrimaries(const Snapshot& snapshot) {
    return nodesWhere(snapshot, [](const Node& node) {
        return node.isPrimary() && node.slots.empty() && node.openSlots.empty() && isUp(node) && !node.isFlagged() &&
               !isStaleEntry(node);
    });
}

NodeList votersInTouch(const Snapshot& snapshot) {
    NodeList voters = snapshot.voters();
    std::optional<NodeList> largest;
    for (const Node& observer : snapshot.nodes) {
        const wire::NodesText* view = ownViewOf(observer);
        if (!view) {
            continue;
        }
        NodeList heard = votersHeardBy(observer, *view, voters);
        if (heard.size() * 2 > voters.size()) {
            return heard;
        }
        if (!largest || heard.size() > largest->size()) {
            largest = std::move(heard);
        }
    }
    std::erase_if(voters, [](const Node* voter) { return voter->isFlagged() || voter->process != Process::Running; });
    return largest.value_or(voters);
}

NodeList movedNodes(const Snapshot& snapshot) {
    struct Records {
        const Node* node = nullptr;
        std::size_t all = 0;
        std::size_t stale = 0;
    };
    std::map<NodeId, Records> recordsOf;
    for (const Node& node : snapshot.nodes) {
        recordsOf[node.id].node = &node;
    }
    for (const Node& observer : snapshot.nodes) {
        const wire::NodesText* view = observer.report.isFromSavedView ? nullptr : ownViewOf(observer);
        if (!view) {
            continue;
        }
        for (const wire::NodeLine& line : view->nodes) {
            const auto records = recordsOf.find(line.id);
            if (records == recordsOf.end() || line.id == observer.id) {
                continue;
            }
            const Endpoint& now = records->second.node->endpoint;
            // A link reads "connected" while it is still waiting for a host that does not exist any more.
            const bool isCutOff = !isInTouch(line) || observer.report.vitals.hasHeardNobody;
            ++records->second.all;
            records->second.stale += isCutOff && (line.host != now.host || line.port != now.port) ? 1 : 0;
        }
    }
    return nodesWhere(snapshot, [&](const Node& node) {
        return node.answers() && recordsOf[node.id].stale * 2 > recordsOf[node.id].all;
    });
}

bool haveAddressesProbablyChanged(const Snapshot& snapshot) {
    const NodeList answering = nodesWhere(snapshot, &Node::answers);
    const auto isMissing = [](const Node& node) {
        return node.report.silentSince && node.process == Process::Running && !answersWithError(node);
    };
    return !answering.empty() && std::ranges::any_of(snapshot.nodes, isMissing) &&
           std::ranges::all_of(answering, [](const Node* node) { return hasFoundNobodySinceRestart(*node); });
}

std::optional<double> fullnessOf(const Node& node) {
    const Report& report = node.report;
    if (!report.memoryBytes || report.maxMemoryBytes.value_or(0) == 0) {
        return std::nullopt;
    }
    const std::uint64_t uncounted = std::min(*report.memoryBytes, report.counters.uncountedBytes.value_or(0));
    return static_cast<double>(*report.memoryBytes - uncounted) / static_cast<double>(*report.maxMemoryBytes);
}

bool canEvict(const Node& node) {
    const QString& policy = node.report.vitals.evictionPolicy;
    return (policy.startsWith(u"allkeys") && node.report.keys != 0) ||
           (policy.startsWith(u"volatile") && node.report.counters.keysWithExpiry != 0);
}

WriteRefusal writeRefusalOf(const Node& node) {
    // A full node dips below its limit whenever a client's buffer is freed.
    constexpr double minFullnessToRefuse = 0.99;
    const Vitals& vitals = node.report.vitals;
    if (node.slots.empty() || !node.answers() || !vitals.isKnown()) {
        return WriteRefusal::None;
    }
    if (fullnessOf(node) >= minFullnessToRefuse && !canEvict(node)) {
        return WriteRefusal::MemoryFull;
    }
    // A setting that the node did not tell is taken to have its default.
    const bool stopsAfterFailedSave = vitals.settings.value(u"stop-writes-on-bgsave-error"_s) != u"no" &&
                                      !vitals.settings.value(u"save"_s, u"default"_s).isEmpty();
    if ((vitals.lastSaveFailed && stopsAfterFailedSave) || (vitals.hasAof && vitals.lastAofWriteFailed)) {
        return WriteRefusal::SaveFailed;
    }
    const std::uint64_t required = vitals.settings.value(u"min-replicas-to-write"_s).toULongLong();
    if (node.report.counters.goodReplicas.value_or(required) < required &&
        vitals.settings.value(u"min-replicas-max-lag"_s) != u"0") {
        return WriteRefusal::TooFewReplicas;
    }
    return WriteRefusal::None;
}

} // namespace model
