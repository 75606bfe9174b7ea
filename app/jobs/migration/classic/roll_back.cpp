#include "jobs/migration/classic/roll_back.h"

#include "jobs/migration/classic/key_by_key.h"
#include "jobs/migration/classic/migrate_path.h"
#include "model/agreement.h"

namespace jobs {
namespace {

using model::Member;
using model::Move;
using model::Result;
using model::Slot;
using model::SlotSet;

/// Skips the slots whose keys cannot go back. Once the roles are swapped, clients would see the target's copy of a key
/// that both nodes hold, so those are resolved first.
Result<> checkTargetsKeys(MigrationContext& context, const MoveState& state) {
    MigrationRun& run = context.run;
    TargetCopies copies(context, Owner::Source);
    std::vector<std::string> unresolved;
    const auto check = [&](int database, std::vector<SlotKeys> groups) -> Result<> {
        for (const SlotKeys& group : groups) {
            std::vector<std::string> names;
            std::ranges::transform(group.keys, std::back_inserter(names), &SizedKey::name);
            const auto isOnSource =
                TRY(findKeys(context.reader, context.source, database, names, SlotReader::Asking::No));
            const bool isExplained = state.unmarkedForAWhile[group.slot.index()] && context.journal.hasFile();
            const auto stuck = TRY(copies.resolveDuplicates(database, keysWhere(names, isOnSource), isExplained));
            unresolved.insert(unresolved.end(), stuck.begin(), stuck.end());
        }
        return {};
    };
    TRY(context.reader.forEachKey(context.target, context.openSlots, check));
    skipUnresolved(context, unresolved, Owner::Source);
    if (!context.control.allowsStall) {
        run.skipSlotsOf(TRY(findLargeKeys(context.reader, context.target, context.openSlots, run.nodeTimeout,
                                          context.control.stop, SlotReader::Asking::Yes)));
    }
    return {};
}

/// A node that migrates a slot takes no key of it, and one that stopped migrating would hide the keys that have left.
/// So the target becomes the owner and migrates the slots, and the source imports them. For the few round trips that
/// this takes, the two redirect clients to each other, which is better than a wrong answer.
Result<> swapRoles(MigrationContext& context, const std::vector<Slot>& slots) {
    const Member& source = context.source;
    const Member& target = context.target;
    SlotMarks marks(context);
    // NODE is refused for a slot that the node owns and has keys of, and losing it by gossip would delete those keys.
    model::Commands letGo = setSlots(slots, "NODE", target.id);
    letGo.insert(letGo.begin(), deleteSlots(slots));
    for (const model::Reply& reply : context.send(source, letGo)) {
        if (reply.failed()) {
            return refusal(source.name, letGo.back(), reply);
        }
    }
    for (const Slot slot : slots) {
        // Together, so that the target answers for the slot without its mark as briefly as can be.
        const model::Commands take{setSlot(slot, "NODE", target.id), setSlot(slot, "MIGRATING", source.id)};
        for (const model::Reply& reply : context.send(target, take)) {
            if (reply.failed()) {
                return refusal(target.name, take.back(), reply);
            }
        }
    }
    TRY(marks.order(source, setStable(slots)));
    // Valkey claims a slot that it imports from a node that it has not yet heard claim it.
    const wire::Epoch epoch = TRY(context.viewOf(target)).myself()->configEpoch;
    context.lookUntil(
        [&](const model::Snapshot& now) {
            const wire::NodeLine* line = model::lineAbout(target.id, *now.find(source.id));
            return line && line->configEpoch >= epoch;
        },
        context.replyTimeout);
    TRY(marks.order(source, setSlots(slots, "IMPORTING", target.id)));
    context.journal.forget(slots);
    return {};
}

/// A replica follows whoever takes its primary's last slot.
void reattach(MigrationContext& context, const std::vector<Member>& replicas, const model::NodeId& primary) {
    context.awaitAgreement();
    for (const Member& replica : replicas) {
        const model::Node* now = context.snapshot.find(replica.id);
        if (now && now->primary && now->primary != primary && isWorkingPrimary(context.snapshot.find(primary))) {
            context.send(replica, {{"CLUSTER", "REPLICATE", primary.text()}});
        }
    }
}

} // namespace

Result<> rollBack(MigrationContext& context, const Move& move) {
    context.look();
    TRY(context.takeEnds(move));
    const SlotSet untouched = TRY(SlotMarks(context).takeBack(move.slots));
    context.openSlots = model::listOf(model::setOf(move.slots) & ~untouched);
    if (context.openSlots.empty()) {
        return {};
    }
    MoveState state;
    {
        SuccessorWatch watch(context);
        TRY(ClassicMove(context, state, watch, EmptiedSource::StaysPrimary).reopen());
        TRY(checkTargetsKeys(context, state));
    }
    Move back{move.to, move.from, model::listOf(model::setOf(context.openSlots) & ~context.run.skipped())};
    if (back.slots.empty()) {
        return {};
    }
    TRY(context.awaitEnds(back));
    TRY(checkEndsTakeWrites(context));
    TRY(provePath(context));
    TRY(context.takeEnds(move));
    const std::vector<Member> replicas = context.replicasOf(move.to);
    // SETSLOT must not wait for a replica while clients have nowhere to go.
    TRY(ReplicaWait(context, context.source).awaitReplica());
    TRY(ReplicaWait(context, context.target).awaitReplica());
    TRY(context.proceed());
    TRY(swapRoles(context, back.slots));
    context.look();
    TRY(moveKeyByKey(context, back, {.emptiedSource = EmptiedSource::StaysPrimary}));
    reattach(context, replicas, move.to);
    return {};
}

} // namespace jobs
