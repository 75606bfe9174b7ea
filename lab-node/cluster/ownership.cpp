#include "cluster/ownership.h"

#include "cluster/links.h"

namespace cluster {
namespace {

void takeNewEpoch(State& state) {
    state.view.currentEpoch = state.view.currentEpoch.next();
    state.myself().configEpoch = state.view.currentEpoch;
    state.changed(Save::Durably);
    state.hasNews = true;
}

/// A node that forgot this in a power cut would come back with a claim, or a primary, that is long out of date.
void followSuccessor(State& state, const Member& successor) {
    becomeReplicaOf(state, successor);
    state.changed(Save::Durably);
}

void learnClaim(State& state, Member& claimant, const wire::Claim& claim) {
    View& view = state.view;
    const Member& myShard = view.shardOf(view.myself());
    // Otherwise the epoch that a slot's old owner takes next would win it the slot back.
    if (claim.epoch >= claimant.configEpoch) {
        claimant.disowned = claimant.slots & ~claim.slots;
    }
    std::vector<Slot> lost;
    for (std::size_t index = 0; index < wire::slotCount; ++index) {
        const Slot slot(index);
        const Member* owner = view.owner(slot);
        if (!claim.slots[index] || owner == &claimant) {
            continue;
        }
        const bool defended = owner != nullptr && owner->configEpoch >= claim.epoch && !owner->disowned[index];
        // A slot being imported is the administrator's to assign.
        if (defended || view.importingFrom.contains(slot)) {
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
    // A claimant with exactly this shard's slots has taken the shard over, as opposed to having drained it.
    if (myShard.slotCount == 0 && (state.settings.allowReplicaMigration || lost.size() == claim.slots.count())) {
        state.log("Node ", claimant.label(), " has taken this shard's slots at epoch ", claim.epoch.value);
        followSuccessor(state, claimant);
    } else if (&myShard == &view.myself()) {
        state.changed(Save::Now);
        for (const Slot slot : lost) {
            state.node.dropKeys(slot);
        }
    }
}

void learnRole(State& state, Member& sender, const std::optional<NodeId>& primary) {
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

/// A replica of a replica would get no data, so it moves up to the head of the chain.
void leaveChain(State& state) {
    if (const Member* primary = state.view.myPrimary()) {
        const Member& head = state.view.shardOf(*primary);
        if (&head != primary && head.isVoter()) {
            followSuccessor(state, head);
        }
    }
}

/// Two primaries with one epoch could never settle a disputed slot, so the smaller id moves on.
void resolveEpochCollision(State& state, const Member& sender, Epoch senderEpoch) {
    const Member& myself = state.myself();
    if (sender.is(NodeFlag::Primary) && myself.is(NodeFlag::Primary) && senderEpoch == myself.configEpoch &&
        myself.id < sender.id) {
        // No claim rests on the epoch of a node without slots, so that one need be neither announced nor flushed.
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

void learnEpochs(State& state, Member& sender, const wire::BusMessage& message) {
    sender.dataReceived = state.now();
    sender.replicationOffset = message.replicationOffset;
    if (message.currentEpoch > state.view.currentEpoch || message.claim.epoch > sender.configEpoch) {
        state.view.currentEpoch = std::max(state.view.currentEpoch, message.currentEpoch);
        sender.configEpoch = std::max(sender.configEpoch, message.claim.epoch);
        state.changed();
    }
}

void learnConfiguration(State& state, Member& sender, wire::ConnectionId connection, const wire::BusMessage& message) {
    learnRole(state, sender, message.primary);
    if (state.view.shardOf(sender).slots != message.claim.slots) {
        if (sender.is(NodeFlag::Primary)) {
            learnClaim(state, sender, message.claim);
        }
        // The newer owner may be out of the sender's reach, so whoever notices a stale claim corrects it.
        if (const Member* owner = state.view.newerOwner(message.claim)) {
            wire::BusMessage update = compose(state, wire::BusType::Update);
            update.subject = owner->id;
            update.subjectClaim = wire::Claim{owner->configEpoch, owner->claimedSlots()};
            send(state, connection, update);
        }
    } else {
        sender.disowned.reset();
    }
    leaveChain(state);
    resolveEpochCollision(state, sender, message.claim.epoch);
}

void learnUpdate(State& state, const wire::BusMessage& message) {
    Member* subject = state.view.find(message.subject);
    if (subject == nullptr || subject->is(NodeFlag::Myself) || subject->configEpoch >= message.subjectClaim->epoch) {
        return;
    }
    learnRole(state, *subject, std::nullopt);
    subject->configEpoch = message.subjectClaim->epoch;
    state.changed();
    learnClaim(state, *subject, *message.subjectClaim);
}

void becomeReplicaOf(State& state, const Member& primary) {
    state.log("Becoming a replica of ", primary.label());
    state.myself().setRole(primary.id);
    state.view.migratingTo.clear();
    state.view.importingFrom.clear();
    state.manualFailover.reset();
    state.election.reset();
    state.changed(Save::Now);
    state.hasNews = true;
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
