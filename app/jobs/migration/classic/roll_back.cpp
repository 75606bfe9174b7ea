#include "jobs/migration/classic/roll_back.h"

#include "jobs/migration/classic/key_by_key.h"
#include "jobs/migration/classic/migrate_path.h"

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
    const auto check = [&](int database, const std::vector<SlotKeys>& groups) -> Result<> {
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

Result<> sendInOneRequest(MigrationContext& context, const Member& to, const model::Commands& commands) {
    const model::Replies replies = context.send(to, commands);
    for (std::size_t index = 0; index < replies.size(); ++index) {
        if (replies[index].failed()) {
            return refusal(to.name, commands[index], replies[index]);
        }
    }
    return {};
}

// In both of these, the source deletes the slots before it is told of their owner. NODE is refused for a slot that the
// node owns and has keys of, and losing the slot by gossip would delete those keys.

/// Redis runs a request's commands with no client in between.
Result<> handOverAtOnce(MigrationContext& context, const std::vector<Slot>& slots) {
    model::Commands letGo{deleteSlots(slots)};
    model::Commands take;
    for (const Slot slot : slots) {
        letGo.push_back(setSlot(slot, "NODE", context.target.id));
        take.push_back(setSlot(slot, "NODE", context.target.id));
        take.push_back(setSlot(slot, "MIGRATING", context.source.id));
    }
    TRY(sendInOneRequest(context, context.source, letGo));
    return sendInOneRequest(context, context.target, take);
}

/// Valkey serves clients while each SETSLOT waits for the replicas, so no client may learn that the target owns the
/// slots before it also migrates them. Without its mark, the target neither claims a slot that the source lets go, nor
/// announces one that it is given. The source meanwhile sends clients to a third primary, which sends them back.
Result<> handOverQuietly(MigrationContext& context, SlotMarks& marks, const std::vector<Slot>& slots) {
    const Member& source = context.source;
    const Member& target = context.target;
    const auto primaries = context.snapshot.voters();
    const auto third = std::ranges::find_if(
        primaries, [&](const model::Node* node) { return node->id != source.id && node->id != target.id; });
    TRY(sendInOneRequest(context, target, {{"CLUSTER", "BUMPEPOCH"}}));
    TRY(marks.sendChecked(target, setStable(slots)));
    TRY(sendInOneRequest(context, source, {deleteSlots(slots)}));
    TRY(marks.sendChecked(source, setSlots(slots, "NODE", third == primaries.end() ? target.id : (*third)->id)));
    TRY(marks.sendChecked(target, setSlots(slots, "NODE", target.id)));
    TRY(marks.sendChecked(target, setSlots(slots, "MIGRATING", source.id)));
    return marks.sendChecked(source, setSlots(slots, "NODE", target.id));
}

/// A node that migrates a slot takes no key of it, and one that stopped migrating would hide the keys that have left.
/// So the target becomes the owner and migrates the slots, and the source imports them. For the few round trips that
/// this takes, clients are redirected in a circle, which is better than a wrong answer.
Result<> swapRoles(MigrationContext& context, const std::vector<Slot>& slots) {
    const Member& source = context.source;
    const Member& target = context.target;
    SlotMarks marks(context);
    const bool waitsForReplicas = context.sourceSettings.replicatesSetSlot || context.targetSettings.replicatesSetSlot;
    TRY(waitsForReplicas ? handOverQuietly(context, marks, slots) : handOverAtOnce(context, slots));
    TRY(marks.sendChecked(source, setStable(slots)));
    TRY(marks.sendChecked(source, setSlots(slots, "IMPORTING", target.id)));
    context.journal.forget(slots);
    return {};
}

Result<> reopen(MigrationContext& context, const Move& move, MoveState& state) {
    TRY(context.setSourceAndTarget(move));
    context.openSlots = move.slots;
    SuccessorWatch watch(context);
    return ClassicMove(context, state, watch, EmptiedSource::StaysPrimary).reopen();
}

/// After a swap that failed half-way, makes each slot usable again, in the direction that it has got to.
Result<> repairSwap(MigrationContext& context, const Move& move) {
    const auto areEndsBack = [&](const model::Snapshot& now) {
        return isWorkingPrimary(now.find(move.from)) && isWorkingPrimary(now.find(move.to));
    };
    context.pollUntil(areEndsBack, 2 * context.replyTimeout);
    const SlotSet slots = model::setOf(move.slots);
    const SlotSet swapped = slots & wire::toSet(TRY(context.viewOf(context.target)).myself()->slots);
    MoveState state;
    TRY(reopen(context, {move.from, move.to, model::listOf(slots & ~swapped)}, state));
    return reopen(context, {move.to, move.from, model::listOf(swapped)}, state);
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
    context.pollNow();
    TRY(context.setSourceAndTarget(move));
    const SlotSet untouched = TRY(SlotMarks(context).clearUnusedMarks(move.slots));
    context.openSlots = model::listOf(model::setOf(move.slots) & ~untouched);
    if (context.openSlots.empty()) {
        return {};
    }
    MoveState state;
    TRY(reopen(context, {move.from, move.to, context.openSlots}, state));
    TRY(checkTargetsKeys(context, state));
    Move back{move.to, move.from, model::listOf(model::setOf(context.openSlots) & ~context.run.skipped())};
    if (back.slots.empty()) {
        return {};
    }
    TRY(context.awaitSourceAndTarget(back));
    TRY(checkBothTakeWrites(context));
    TRY(testPath(context));
    TRY(context.setSourceAndTarget(move));
    const std::vector<Member> replicas = context.replicasOf(move.to);
    // SETSLOT must not wait for a replica while clients have nowhere to go.
    TRY(ReplicaWait(context, context.source).awaitReplica());
    TRY(ReplicaWait(context, context.target).awaitReplica());
    TRY(context.proceed());
    if (Result<> swapped = swapRoles(context, back.slots); !swapped) {
        // If this fails too, the first failure still says more.
        std::ignore = repairSwap(context, {move.from, move.to, back.slots});
        return swapped;
    }
    context.pollNow();
    TRY(moveKeyByKey(context, back, {.emptiedSource = EmptiedSource::StaysPrimary}));
    reattach(context, replicas, move.to);
    return {};
}

} // namespace jobs
