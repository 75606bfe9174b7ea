#include "cluster/admin.h"

#include "cluster/membership.h"
#include "cluster/ownership.h"

namespace cluster {
namespace {

using namespace std::chrono_literals;
using wire::concat;
using wire::Failure;

constexpr std::string_view unknownPeer = "I don't know about node ";

/// Refuses a node that is still in its handshake, because its id is temporary.
wire::Result<Member*> lookUpKnown(const State& state, std::string_view id, std::string_view unknown) {
    Member* member = TRY(lookUp(state, id, unknown));
    if (member->is(NodeFlag::Handshake)) {
        return Failure{concat(unknown, id)};
    }
    return member;
}

wire::Result<Member*> lookUpPrimary(const State& state, std::string_view id, std::string_view unknown) {
    Member* member = TRY(lookUpKnown(state, id, unknown));
    if (member->is(NodeFlag::Replica)) {
        return Failure{"Target node is not a master"};
    }
    return member;
}

wire::Result<> openSlot(State& state, std::map<Slot, const Member*>& open, Slot slot, std::string_view peerId) {
    const Member* peer = TRY(lookUpPrimary(state, peerId, unknownPeer));
    open[slot] = peer;
    state.changed(Save::Now);
    return {};
}

} // namespace

wire::Result<Member*> lookUp(const State& state, std::string_view id, std::string_view unknown) {
    const auto parsed = NodeId::parse(id);
    Member* member = parsed ? state.view.find(*parsed) : nullptr;
    if (member == nullptr) {
        return Failure{concat(unknown, id)};
    }
    return member;
}

wire::Result<> forget(State& state, std::string_view id) {
    Member& member = *TRY(lookUp(state, id));
    if (member.is(NodeFlag::Myself)) {
        return Failure{"I tried hard but I can't forget myself..."};
    }
    if (state.myself().primary == member.id) {
        return Failure{"Can't forget my master!"};
    }
    // The other nodes gossip about it until they get CLUSTER FORGET too. The blacklist keeps that gossip from adding it
    // back, for 60 s as in Redis (CLUSTER_BLACKLIST_TTL).
    std::erase_if(state.blacklistedUntil,
                  [&state](const auto& blacklistEntry) { return blacklistEntry.second < state.now(); });
    state.blacklistedUntil[member.id] = state.now() + 60s;
    state.log("Forgetting ", member.label());
    removeMember(state, member);
    return {};
}

wire::Result<> replicate(State& state, std::string_view id) {
    const Member& primary = *TRY(lookUpKnown(state, id, unknownNode));
    if (primary.is(NodeFlag::Myself)) {
        return Failure{"Can't replicate myself"};
    }
    if (primary.is(NodeFlag::Replica)) {
        return Failure{"I can only replicate a master, not a replica."};
    }
    if (state.myself().is(NodeFlag::Primary) && (state.myself().slotCount > 0 || state.node.keyCount() > 0)) {
        return Failure{"To set a master the node must be empty and without assigned slots."};
    }
    becomeReplicaOf(state, primary);
    return {};
}

wire::Result<> reset(State& state, bool hard) {
    View& view = state.view;
    Member& myself = view.myself();
    if (myself.is(NodeFlag::Primary) && state.node.keyCount() > 0) {
        return Failure{"CLUSTER RESET can't be called with master nodes containing keys"};
    }
    for (std::size_t index = 0; index < wire::slotCount; ++index) {
        state.node.dropKeys(Slot(index));
        view.assign(Slot(index), nullptr);
    }
    for (Member* member : std::vector(view.members())) {
        if (member != &myself) {
            removeMember(state, *member);
        }
    }
    myself.setRole(std::nullopt);
    view.migratingTo.clear();
    view.importingFrom.clear();
    state.manualFailover.reset();
    state.election.reset();
    if (hard) {
        view.currentEpoch = view.lastVoteEpoch = myself.configEpoch = {};
        view.rename(myself, randomId(state.node));
    }
    state.log("Left the cluster; this node is ", myself.id.view());
    state.changed(Save::Durably);
    return {};
}

wire::Result<> setConfigEpoch(State& state, Epoch epoch) {
    if (state.view.members().size() > 1) {
        return Failure{"The user can assign a config epoch only when the node does not know any other node."};
    }
    if (state.myself().configEpoch != Epoch{}) {
        return Failure{"Node config epoch is already non-zero"};
    }
    state.myself().configEpoch = epoch;
    state.view.currentEpoch = std::max(state.view.currentEpoch, epoch);
    state.changed(Save::Now);
    return {};
}

wire::Result<> changeSlots(State& state, const std::vector<wire::SlotRange>& ranges, bool add) {
    wire::SlotSet chosen;
    for (const auto& [first, last] : ranges) {
        if (first > last) {
            return Failure{
                concat("start slot number ", first.index(), " is greater than end slot number ", last.index())};
        }
        for (std::size_t index = first.index(); index <= last.index(); ++index) {
            if (add == (state.view.owner(Slot(index)) != nullptr)) {
                return Failure{concat("Slot ", index, " is already ", add ? "busy" : "unassigned")};
            }
            if (chosen[index]) {
                return Failure{concat("Slot ", index, " specified multiple times")};
            }
            chosen.set(index);
        }
    }
    for (std::size_t index = 0; index < wire::slotCount; ++index) {
        if (chosen[index]) {
            state.view.importingFrom.erase(Slot(index));
            state.view.assign(Slot(index), add ? &state.myself() : nullptr);
        }
    }
    state.changed(Save::Now);
    state.needsBroadcast |= add;
    return {};
}

wire::Result<> setMigrating(State& state, Slot slot, std::string_view targetId) {
    if (state.view.owner(slot) != &state.myself()) {
        return Failure{concat("I'm not the owner of hash slot ", slot.index())};
    }
    return openSlot(state, state.view.migratingTo, slot, targetId);
}

wire::Result<> setImporting(State& state, Slot slot, std::string_view sourceId) {
    if (state.view.owner(slot) == &state.myself()) {
        return Failure{concat("I'm already the owner of hash slot ", slot.index())};
    }
    return openSlot(state, state.view.importingFrom, slot, sourceId);
}

void setStable(State& state, Slot slot) {
    state.view.migratingTo.erase(slot);
    state.view.importingFrom.erase(slot);
    state.changed(Save::Now);
}

wire::Result<> setOwner(State& state, Slot slot, std::string_view ownerId) {
    Member& owner = *TRY(lookUpPrimary(state, ownerId, unknownNode));
    View& view = state.view;
    const bool taking = owner.is(NodeFlag::Myself);
    const bool giving = view.owner(slot) == &view.myself() && !taking;
    if (state.node.keyCount(slot) == 0) {
        view.migratingTo.erase(slot);
    } else if (giving) {
        return Failure{concat("Can't assign hashslot ", slot.index(),
                              " to a different node while I still hold keys for this hash slot.")};
    }
    view.assign(slot, &owner);
    state.changed(giving || taking ? Save::Now : Save::Soon);
    if (giving && view.myself().slotCount == 0 && state.settings.allowReplicaMigration) {
        becomeReplicaOf(state, owner);
    }
    // The new owner takes a new epoch, so that every node prefers its claim to the old owner's.
    if (taking && view.importingFrom.erase(slot) > 0) {
        bumpEpoch(state);
        state.needsBroadcast = true;
    }
    return {};
}

} // namespace cluster
