#include "cluster/ownership.h"

#include "cluster/links.h"

namespace cluster {
namespace {

void takeNewEpoch(State& state) {
    state.view.currentEpoch = state.view.currentEpoch.next();
    state.myself().configEpoch = state.view.currentEpoch;
    state.changed(Save::Durably);
    state.needsBroadcast = true;
}

/// The change is saved durably. If a power cut lost it, the node would restart with an outdated claim or primary.
void followNewPrimary(State& state, const Member& successor) {
    becomeReplicaOf(state, successor);
    state.changed(Save::Durably);
}

void applySlotClaim(State& state, Member& claimant, const wire::Claim& claim) {
    View& view = state.view;
    const Member& myShard = view.shardOf(view.myself());
    // Record the slots that the claimant has stopped claiming. Otherwise its next epoch would win them back.
    if (claim.epoch >= claimant.configEpoch) {
        claimant.unclaimedSlots = claimant.slots & ~claim.slots;
    }
    std::vector<Slot> lost;
    for (std::size_t index = 0; index < wire::slotCount; ++index) {
        const Slot slot(index);
        const Member* owner = view.owner(slot);
        if (!claim.slots[index] || owner == &claimant) {
            continue;
        }
        const bool ownerKeepsSlot =
            owner != nullptr && owner->configEpoch >= claim.epoch && !owner->unclaimedSlots[index];
        // An importing slot changes owner only through CLUSTER SETSLOT.
        if (ownerKeepsSlot || view.importingFrom.contains(slot)) {
            continue;
        }
        if (owner == &myShard) {
            lost.push_back(slot);
        }
        view.assign(slot, &claimant);
        state.changed();
    }
    if (lost.empty()) {
        return;
    }
    // A claimant with exactly this shard's slots took them in a failover, and not through migrations.
    if (myShard.slotCount == 0 && (state.settings.allowReplicaMigration || lost.size() == claim.slots.count())) {
        state.log("Node ", claimant.label(), " has taken this shard's slots at epoch ", claim.epoch.value);
        followNewPrimary(state, claimant);
    } else if (&myShard == &view.myself()) {
        state.changed(Save::Now);
        for (const Slot slot : lost) {
            state.node.dropKeys(slot);
        }
    }
}

void updateRole(State& state, Member& sender, const std::optional<NodeId>& primary) {
    if (sender.primary == primary && sender.is(primary ? NodeFlag::Replica : NodeFlag::Primary)) {
        return;
    }
    if (primary) {
        state.view.transferSlots(sender, nullptr);
    } else if (sender.is(NodeFlag::Replica)) {
        state.log("Node ", sender.label(), " is now a primary");
    }
    sender.setRole(primary);
    state.changed();
}

/// A replica of a replica would get no data, so it replicates from the primary at the head of the chain instead.
void avoidChainedReplication(State& state) {
    if (const Member* primary = state.view.myPrimary()) {
        const Member& head = state.view.shardOf(*primary);
        if (&head != primary && head.isVoter()) {
            followNewPrimary(state, head);
        }
    }
}

/// If two primaries had the same epoch, neither claim to a slot could win. The one with the smaller id takes a new
/// epoch.
void resolveEpochCollision(State& state, const Member& sender, Epoch senderEpoch) {
    const Member& myself = state.myself();
    if (sender.is(NodeFlag::Primary) && myself.is(NodeFlag::Primary) && senderEpoch == myself.configEpoch &&
        myself.id < sender.id) {
        // A node without slots makes no claim, so its new epoch needs no broadcast and no fsync.
        if (myself.slotCount == 0) {
            state.myself().configEpoch = state.view.currentEpoch = state.view.currentEpoch.next();
            state.changed();
            return;
        }
        takeNewEpoch(state);
        state.log("Node ", sender.label(), " has the same epoch; taking epoch ", myself.configEpoch.value);
    }
}

} // namespace

void updateEpochs(State& state, Member& sender, const wire::BusMessage& message) {
    sender.dataReceived = state.now();
    sender.replicationOffset = message.replicationOffset;
    if (message.currentEpoch > state.view.currentEpoch || message.claim.epoch > sender.configEpoch) {
        state.view.currentEpoch = std::max(state.view.currentEpoch, message.currentEpoch);
        sender.configEpoch = std::max(sender.configEpoch, message.claim.epoch);
        state.changed();
    }
}

void updateRoleAndSlots(State& state, Member& sender, wire::ConnectionId connection, const wire::BusMessage& message) {
    updateRole(state, sender, message.primary);
    if (state.view.shardOf(sender).slots != message.claim.slots) {
        if (sender.is(NodeFlag::Primary)) {
            applySlotClaim(state, sender, message.claim);
        }
        // The sender may be unable to reach the newer owner, so any node that sees a stale claim sends an UPDATE.
        if (const Member* owner = state.view.newerOwner(message.claim)) {
            wire::BusMessage update = buildMessage(state, wire::BusType::Update);
            update.subject = owner->id;
            update.subjectClaim = wire::Claim{owner->configEpoch, owner->claimedSlots()};
            send(state, connection, update);
        }
    } else {
        sender.unclaimedSlots.reset();
    }
    avoidChainedReplication(state);
    resolveEpochCollision(state, sender, message.claim.epoch);
}

void handleUpdateMessage(State& state, const wire::BusMessage& message) {
    Member* subject = state.view.find(message.subject);
    if (subject == nullptr || subject->is(NodeFlag::Myself) || subject->configEpoch >= message.subjectClaim->epoch) {
        return;
    }
    updateRole(state, *subject, std::nullopt);
    subject->configEpoch = message.subjectClaim->epoch;
    state.changed();
    applySlotClaim(state, *subject, *message.subjectClaim);
}

void becomeReplicaOf(State& state, const Member& primary) {
    state.log("Becoming a replica of ", primary.label());
    state.myself().setRole(primary.id);
    state.view.migratingTo.clear();
    state.view.importingFrom.clear();
    state.manualFailover.reset();
    state.election.reset();
    state.changed(Save::Now);
    state.needsBroadcast = true;
}

bool bumpEpoch(State& state) {
    Epoch newest = state.view.currentEpoch;
    for (const Member* member : state.view.members()) {
        newest = std::max(newest, member->configEpoch);
    }
    if (state.myself().configEpoch == newest && newest != Epoch{}) {
        return false;
    }
    state.view.currentEpoch = newest;
    takeNewEpoch(state);
    state.log("Took epoch ", state.myself().configEpoch.value, " without a vote");
    return true;
}

} // namespace cluster
