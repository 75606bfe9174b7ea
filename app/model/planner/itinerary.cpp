#include "model/planner/itinerary.h"

#include <map>

namespace model {
namespace {

using Party = Itinerary::Party;
using Leaders = std::map<NodeId, const Node*>;

bool isMemberOf(const Party& party, const NodeId& id) {
    return party.id == id || std::ranges::count(party.replicas, id) > 0;
}

/// Whether the node acts as a primary. A failed primary keeps its role, with no slots, until it comes back and learns
/// who replaced it.
bool leads(const Node* node) {
    return node && node->isPrimary() && (!node->slots.empty() || (node->answers() && !node->isFailed()));
}

/// Whether `leader`, which the shard's nodes now follow, is the primary of another shard that it exchanges slots with.
/// A primary that gives up its last slot becomes a replica of the node that took it, and its own shard ends.
bool hasJoinedPeer(const Party& party, const Node& leader, const Itinerary& itinerary, const Snapshot& now) {
    if (isMemberOf(party, leader.id)) {
        return false;
    }
    return std::ranges::any_of(itinerary.moves, [&](const Move& move) {
        const bool isSource = move.from == party.id;
        if (!isSource && move.to != party.id) {
            return false;
        }
        const Party& peer = *itinerary.find(isSource ? move.to : move.from);
        if (isPlanned(peer.id)) {
            return isSource && leader.owns(move.slots.back());
        }
        return leaderOf(peer, now) == &leader;
    });
}

/// Each shard's current primary, or null for a shard that has none.
Leaders leadersOf(const Itinerary& itinerary, const Snapshot& now) {
    Leaders leaders;
    for (const Party& party : itinerary.parties) {
        const Node* leader = leaderOf(party, now);
        leaders[party.id] = leader && hasJoinedPeer(party, *leader, itinerary, now) ? nullptr : leader;
    }
    return leaders;
}

/// Matches each planned primary to a real one that is not in the baseline. The first pass takes a node that already
/// owns or imports some of its slots. The second takes empty nodes, in the order of their addresses.
Result<> seatNewcomers(const Itinerary& itinerary, const Snapshot& now, Leaders& leaders) {
    std::vector<const Node*> newcomers = now.primaries();
    for (const auto& [id, leader] : leaders) {
        std::erase(newcomers, leader);
    }
    std::ranges::sort(newcomers, {}, &Node::endpoint);
    std::size_t unseated = 0;
    for (const bool needsProof : {true, false}) {
        for (const Party& party : itinerary.parties) {
            if (!isPlanned(party.id) || leaders[party.id]) {
                continue;
            }
            SlotSet bound;
            for (const Move& move : itinerary.moves) {
                bound |= move.to == party.id ? setOf(move.slots) : SlotSet();
            }
            const auto fits = std::ranges::find_if(newcomers, [&](const Node* node) {
                SlotSet held = wire::toSet(node->slots);
                for (const wire::OpenSlot& open : node->openSlots) {
                    held.set(open.slot.index());
                }
                return needsProof ? (held & bound).any() : held.none();
            });
            if (fits != newcomers.end() && bound.any()) {
                leaders[party.id] = *fits;
                newcomers.erase(fits);
            } else if (!needsProof && bound.any()) {
                ++unseated;
            }
        }
    }
    if (unseated > 0) {
        return fail(Tr::tr("The plan needs new primaries, and the cluster is %1 short. Add them empty, "
                           "and apply the plan again.")
                        .arg(countNodes(unseated)));
    }
    return {};
}

SlotSet movedByOthers(const Itinerary& itinerary, const Leaders& leaders) {
    const auto ownedBy = [&leaders](const NodeId& id) {
        return leaders.at(id) ? wire::toSet(leaders.at(id)->slots) : SlotSet();
    };
    SlotSet inPlace;
    for (const Party& party : itinerary.parties) {
        inPlace |= wire::toSet(party.slots) & ownedBy(party.id);
    }
    for (const Move& move : itinerary.moves) {
        inPlace |= setOf(move.slots) & ownedBy(move.to);
    }
    return ~inPlace;
}

} // namespace

const Party* Itinerary::find(const NodeId& id) const {
    const auto found = std::ranges::find(parties, id, &Party::id);
    return found == parties.end() ? nullptr : &*found;
}

Itinerary itineraryOf(const Snapshot& snapshot, Plan moves) {
    Itinerary itinerary{{}, std::move(moves)};
    for (const Node* primary : snapshot.primaries()) {
        Party& party = itinerary.parties.emplace_back(Party{*primary, primary->slots});
        for (const Node& node : snapshot.nodes) {
            if (node.primary == primary->id && !isPlanned(node.id)) {
                party.replicas.push_back(node.id);
            }
        }
    }
    return itinerary;
}

const Node* leaderOf(const Party& party, const Snapshot& now) {
    const Node* former = now.find(party.id);
    if (leads(former) && !former->slots.empty()) {
        return former;
    }
    // The former primary may have been reset, or attached to another shard, since its replica took over.
    for (const NodeId& id : party.replicas) {
        const Node* replica = now.find(id);
        if (leads(replica) && !replica->slots.empty() &&
            (party.slots.empty() || (wire::toSet(replica->slots) & wire::toSet(party.slots)).any())) {
            return replica;
        }
    }
    if (leads(former)) {
        return former;
    }
    if (former && former->primary && leads(now.find(*former->primary))) {
        return now.find(*former->primary);
    }
    const auto promoted = std::ranges::find_if(party.replicas, [&](const NodeId& id) { return leads(now.find(id)); });
    return promoted == party.replicas.end() ? nullptr : now.find(*promoted);
}

Plan betweenLeaders(const Itinerary& itinerary, const Snapshot& now) {
    Plan plan = itinerary.moves;
    for (Move& move : plan) {
        for (NodeId* end : {&move.from, &move.to}) {
            const Party* party = itinerary.find(*end);
            const Node* leader = party ? leaderOf(*party, now) : nullptr;
            if (leader) {
                *end = leader->id;
            }
        }
    }
    return plan;
}

Result<> checkSameCluster(const Itinerary& itinerary, const Snapshot& now) {
    if (std::ranges::none_of(now.nodes, [&](const Node& node) {
            return std::ranges::any_of(itinerary.parties,
                                       [&](const Party& party) { return isMemberOf(party, node.id); });
        })) {
        return fail(Tr::tr("The plan was made for another cluster: none of its nodes is in this one."));
    }
    return {};
}

Result<Itinerary> rebase(const Itinerary& itinerary, const Snapshot& now) {
    Leaders leaders = leadersOf(itinerary, now);
    TRY(seatNewcomers(itinerary, now, leaders));
    for (const Move& move : itinerary.moves) {
        if (!leaders[move.to]) {
            return fail(Tr::tr("%1 is to take slots, but is no longer a primary of this cluster. Make a new plan.")
                            .arg(itinerary.find(move.to)->name));
        }
    }
    if (const SlotSet moved = movedByOthers(itinerary, leaders); moved.any()) {
        return fail(Tr::tr("The plan is stale: someone else has moved %1 since it was made (%2). Make a new plan.")
                        .arg(countSlots(moved.count()), formatSlots(moved)));
    }
    Itinerary rebased = itinerary;
    const auto today = [&leaders](const NodeId& id) { return leaders[id] ? leaders[id]->id : id; };
    for (Move& move : rebased.moves) {
        move = {today(move.from), today(move.to), move.slots};
    }
    for (Party& party : rebased.parties) {
        if (const Node* leader = leaders[party.id]) {
            party = {*leader, party.slots};
            for (const Node& node : now.nodes) {
                if (node.primary == leader->id) {
                    party.replicas.push_back(node.id);
                }
            }
        }
    }
    return rebased;
}

SlotSet openSlotsIn(const Snapshot& snapshot) {
    return openSlotsOutside({}, snapshot);
}

SlotSet openSlotsOutside(const Plan& plan, const Snapshot& now) {
    SlotSet outside;
    for (const Node& node : now.nodes) {
        if (!node.isPrimary() || !node.answers()) {
            continue;
        }
        for (const wire::OpenSlot& open : node.openSlots) {
            const bool imports = open.direction == wire::OpenSlot::Direction::Importing;
            const auto isOurs = [&](const Move& move) {
                // After a failover the marker still names the old peer, which is no longer an active primary.
                return node.id == (imports ? move.to : move.from) &&
                       (open.peer == (imports ? move.from : move.to) || !leads(now.find(open.peer))) &&
                       std::ranges::binary_search(move.slots, open.slot);
            };
            if (std::ranges::none_of(plan, isOurs)) {
                outside.set(open.slot.index());
            }
        }
    }
    return outside;
}

Plan leftOf(const Plan& plan, const Snapshot& now) {
    const SlotSet open = openSlotsIn(now);
    Plan left;
    for (const bool wantsOpen : {true, false}) {
        for (const Move& move : plan) {
            const Node* target = now.find(move.to);
            const SlotSet arrived = target ? wire::toSet(target->slots) : SlotSet();
            if (const SlotSet slots = setOf(move.slots) & (wantsOpen ? open : ~(open | arrived)); slots.any()) {
                left.push_back({move.from, move.to, listOf(slots)});
            }
        }
    }
    return left;
}

Itinerary reversed(Itinerary itinerary) {
    for (Party& party : itinerary.parties) {
        SlotSet slots = wire::toSet(party.slots);
        for (const Move& move : itinerary.moves) {
            if (move.from == party.id) {
                slots &= ~setOf(move.slots);
            }
            if (move.to == party.id) {
                slots |= setOf(move.slots);
            }
        }
        party.slots = wire::toRanges(slots);
    }
    std::ranges::reverse(itinerary.moves);
    for (Move& move : itinerary.moves) {
        std::swap(move.from, move.to);
    }
    return itinerary;
}

} // namespace model
