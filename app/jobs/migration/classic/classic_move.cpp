#include "jobs/migration/classic/classic_move.h"

#include "client/info.h"
#include "jobs/migration/classic/migrate_path.h"
#include "model/topology/heartbeat.h"

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Clock;
using model::Commands;
using model::Member;
using model::Result;
using model::Slot;
using model::SlotSet;
using wire::NodeFlag;
using wire::NodeLine;
using enum wire::OpenSlot::Direction;

const NodeLine* lineIn(const wire::NodesText& view, const model::NodeId& id) {
    const auto line = std::ranges::find(view.nodes, id, &NodeLine::id);
    return line == view.nodes.end() ? nullptr : &*line;
}

} // namespace

ClassicMove::ClassicMove(MigrationContext& context, MoveState& state, SuccessorWatch& watch,
                         EmptiedSource emptiedSource)
    : context_(context), state_(state), watch_(watch), emptiedSource_(emptiedSource), source_(context.source),
      target_(context.target), marks_(context), transfer_(context, state, Owner::Source) {}

Result<> ClassicMove::checkUnlistableSlots(const std::vector<Slot>& slots) {
    const model::PerSlot counts = TRY(context_.reader.count(source_, slots));
    std::vector<Slot> crowded;
    std::ranges::copy_if(slots, std::back_inserter(crowded),
                         [&](Slot slot) { return counts[slot.index()] > SlotReader::maxKeysListed; });
    if (crowded.empty() || transfer_.allowsStall()) {
        return {};
    }
    context_.reportWaiting(Tr::tr("the sizes of the keys"));
    const auto large =
        findLargeKeys(context_.reader, source_, crowded, context_.run.nodeTimeout, context_.control.stop);
    context_.reportWaiting({});
    TRY(context_.proceed());
    context_.run.skipSlotsOf(TRY(large));
    return {};
}

Result<> ClassicMove::moveNextBatch(std::vector<Slot>& slots) {
    // Whatever can stop the move is found out first, while no slot is open.
    TRY(context_.proceed());
    TRY(transfer_.checkPath());
    TRY(transfer_.replicas().awaitReplicaForMore());
    TRY(transfer_.capacity().refresh());
    const std::size_t size = std::min({slots.size(), batchSize_, context_.control.pace.batchSize()});
    std::vector<Slot> batch(slots.begin(), slots.begin() + static_cast<std::ptrdiff_t>(size));
    std::vector<SlotKeys> keys = TRY(measureBatch(batch));
    slots.erase(slots.begin(), slots.begin() + std::ssize(batch));
    batchSize_ = std::min(4 * batchSize_, wire::slotCount);
    context_.openSlots = model::listOf(model::setOf(batch) & ~context_.run.skipped());
    if (context_.openSlots.empty()) {
        return {};
    }
    context_.journal.forget(context_.openSlots);
    state_.mayHaveStrays = model::setOf(context_.openSlots);
    TRY(markTarget());
    TRY(skipSlotsWithStrays());
    TRY(markSource());
    const SlotSet open = model::setOf(context_.openSlots);
    std::erase_if(keys, [&](const SlotKeys& group) { return !open[group.slot.index()]; });
    return finish(std::move(keys));
}

/// Cuts the batch short where it has too many keys, and gives its keys with their sizes.
Result<std::vector<SlotKeys>> ClassicMove::measureBatch(std::vector<Slot>& batch) {
    // Clients are redirected while their slot is open, and a pause waits for the batch.
    constexpr std::uint64_t maxKeys = 20'000;
    SlotReader& reader = context_.reader;
    const model::PerSlot counts = TRY(reader.count(source_, batch));
    const SlotSet skipped = context_.run.skipped();
    std::vector<Slot> listed;
    std::vector<Slot> crowded;
    std::uint64_t keyCount = 0;
    std::size_t size = 0;
    for (; size < batch.size(); ++size) {
        const std::uint64_t keys = counts[batch[size].index()];
        if (keys > 0 && keyCount > maxKeys) {
            break;
        }
        if (keys > 0 && !skipped[batch[size].index()]) {
            keyCount += keys;
            (keys > SlotReader::maxKeysListed ? crowded : listed).push_back(batch[size]);
        }
    }
    batch.resize(size);
    std::vector<SlotKeys> groups;
    TRY(reader.forEachKey(source_, listed, [&](int database, std::vector<SlotKeys> some) -> Result<> {
        TRY(reader.measureSizes(source_, database, some));
        std::ranges::move(some, std::back_inserter(groups));
        return {};
    }));
    transfer_.skipOversized(groups);
    if (transfer_.capacity().roomBytes()) {
        std::uint64_t bytes = TRY(reader.estimateBytes(source_, crowded)).total();
        for (const SlotKeys& group : groups) {
            bytes += bytesOf(group);
        }
        // The last keys still need room for their payloads, and a sample may be low.
        TRY(transfer_.capacity().admit(bytes + bytes / 4));
    }
    return groups;
}

/// The target must be ready to answer ASKING before the source sends anyone there.
Result<> ClassicMove::markTarget() {
    awaitStep(Step::Importing);
    // An interrupted move may have got as far as telling the target, which then is the owner already.
    TRY(marks_.sendChecked(target_, setSlots(context_.openSlots, "IMPORTING", source_.id), "already the owner"));
    watch_.setOpenSlots(context_.openSlots);
    return {};
}

/// Keys that some earlier move left on the target would reappear once clients are sent there.
Result<> ClassicMove::skipSlotsWithStrays() {
    const model::PerSlot counts = TRY(context_.reader.count(target_, model::listOf(state_.mayHaveStrays)));
    state_.mayHaveStrays.reset();
    SlotSet slots;
    counts.forEach([&](std::size_t slot, std::uint64_t) { slots.set(slot); });
    if (slots.any()) {
        context_.run.skip(slots,
                          Tr::tr("%1 already holds %2 of slots %3, which clients cannot see. If they are old, "
                                 "delete them, with ASKING and then DEL. Running this again makes them visible.")
                              .arg(target_.label(), model::countKeys(counts.total()), model::formatSlots(slots)));
        keepOpen(~slots);
    }
    return {};
}

Result<> ClassicMove::markSource() {
    awaitStep(Step::Migrating);
    const Commands migrating = setSlots(context_.openSlots, "MIGRATING", target_.id);
    const model::Replies replies = TRY(marks_.send(source_, migrating));
    std::vector<Slot> disowned;
    for (std::size_t index = 0; index < replies.size(); ++index) {
        if (replies[index].says("not the owner")) {
            disowned.push_back(context_.openSlots[index]);
        } else if (replies[index].failed()) {
            return refusal(source_.name, migrating[index], replies[index]);
        }
    }
    if (disowned.empty()) {
        return {};
    }
    return dropOthersSlots(disowned);
}

/// Claiming a slot that has gone to a third node would make that node delete its keys.
Result<> ClassicMove::dropOthersSlots(const std::vector<Slot>& disowned) {
    const wire::NodesText view = TRY(context_.viewOf(source_));
    SlotSet taken;
    for (const Slot slot : disowned) {
        const NodeLine* owner = ownerIn(view, slot);
        taken[slot.index()] = owner && owner->id != target_.id && !owner->flags.has(NodeFlag::Failed);
    }
    if (taken.none()) {
        return {};
    }
    keepOpen(~taken);
    TRY(marks_.sendChecked(target_, setStable(model::listOf(taken))));
    context_.run.isEnding = true;
    context_.run.skip(
        taken, Tr::tr("Someone else has moved slots %1 meanwhile. Make a new plan.").arg(model::formatSlots(taken)));
    return {};
}

Result<> ClassicMove::reopen() {
    const SlotSet open = model::setOf(context_.openSlots);
    const NodeLine source = *TRY(context_.viewOf(source_)).myself();
    const SlotSet unmarked = open & wire::toSet(source.slots) & ~markedSlots(source.openSlots, Migrating);
    // A roll-back that was interrupted can leave a source that has let go of slots which nobody has taken.
    const SlotSet taken = wire::toSet(source.slots) | wire::toSet(TRY(context_.viewOf(target_)).myself()->slots);
    const SlotSet held =
        wire::toSet(context_.snapshot.find(source_.id)->slots) & markedSlots(source.openSlots, Migrating);
    TRY(marks_.sendChecked(source_, setSlots(model::listOf(open & held & ~taken), "NODE", source_.id)));
    TRY(marks_.correctOwners(target_));
    TRY(markTarget());
    TRY(skipSlotsWithStrays());
    TRY(markSource());
    state_.unmarkedForAWhile |= unmarked;
    state_.toReportAsHidden |= unmarked;
    // At once, because clients can reach these keys again, and one that they delete could no longer be named.
    TRY(reportHiddenKeys(state_.toReportAsHidden & model::setOf(context_.openSlots)));
    state_.toReportAsHidden.reset();
    TRY(awaitClusterUp());
    TRY(transfer_.copies().settle(context_.openSlots));
    TRY(transfer_.copies().restoreLost(context_.openSlots));
    return {};
}

/// A node refuses keys for a few seconds after it starts or rejoins, and while any shard is failing over.
Result<> ClassicMove::awaitClusterUp() {
    const model::Command question{"CLUSTER", "INFO"};
    const model::Time deadline = Clock::now() + 6s + 2 * context_.run.nodeTimeout;
    for (const Member* end : {&source_, &target_}) {
        for (;; sleepFor(10ms)) {
            const model::Reply reply = context_.querySession->ask(end->endpoint, question);
            if (reply.failed()) {
                return refusal(end->name, question, reply);
            }
            // It may be down for want of these very slots, so the move is tried in the end.
            if (client::Info(reply).text("cluster_state") == "ok" || Clock::now() > deadline ||
                TRY(context_.reader.count(source_, context_.openSlots)).total() == 0) {
                break;
            }
        }
    }
    return {};
}

/// Those that the target holds, and those that had moved and are back on the source, which had missed their move.
Result<> ClassicMove::reportHiddenKeys(const SlotSet& slots) {
    for (const Member* node : {&target_, &source_}) {
        const auto report = [&](int, const std::vector<SlotKeys>& groups) {
            for (const SlotKeys& group : groups) {
                for (const SizedKey& key : group.keys) {
                    if (node == &target_ || context_.journal.hasMoved(key.name)) {
                        context_.journal.conflicts().add(key.name, Conflicts::Kind::Hidden);
                    }
                }
            }
            return Result<>();
        };
        TRY(context_.reader.forEachKey(*node, model::listOf(slots), report));
    }
    return {};
}

Result<> ClassicMove::finish(std::vector<SlotKeys> known) {
    TRY(transfer_.moveKeys(context_.openSlots, std::move(known)));
    if (const SlotSet stuck = model::setOf(context_.openSlots) & context_.run.skipped(); stuck.any()) {
        keepOpen(~stuck);
        TRY(marks_.clearUnusedMarks(model::listOf(stuck)));
    }
    if (context_.openSlots.empty()) {
        return {};
    }
    TRY(close());
    context_.journal.forget(context_.openSlots);
    const SlotSet closed = model::setOf(context_.openSlots);
    context_.run.addMoved((closed & ~state_.counted).count(), 0);
    state_.counted |= closed;
    state_.lastClosed = closed;
    ++state_.progress;
    keepOpen({});
    return {};
}

Result<> ClassicMove::close() {
    awaitStep(Step::TellTarget);
    NodeLine source = TRY(confirmRoles());
    if (context_.targetSettings.replicatesSetSlot && source.configEpoch != outrankedEpoch_) {
        TRY(raiseTargetEpochAbove(source.configEpoch));
        outrankedEpoch_ = source.configEpoch;
        source = TRY(confirmRoles());
    }
    if (emptiedSource_ == EmptiedSource::StaysPrimary &&
        wire::toSet(source.slots) == model::setOf(context_.openSlots)) {
        // A node follows whoever takes its last slot, but not if it has let go of the slot first.
        context_.send(source_, {deleteSlots(context_.openSlots)});
    }
    // The target learns first: if the source forgot the slot first, the two would redirect clients to each other.
    TRY(tellTarget());
    awaitStep(Step::TellSource);
    TRY(tellSource());
    // The target tells every node at once, so this step is for those who want to watch it.
    if (!context_.control.pace.isFullSpeed()) {
        awaitStep(Step::TellOthers);
        tellOthers();
    }
    return {};
}

/// Gives the source's own line. A source that has been replaced has no keys to show either, and its successor would
/// delete those that it has.
Result<NodeLine> ClassicMove::confirmRoles() {
    for (const model::Time began = Clock::now();; sleepFor(2ms)) {
        const wire::NodesText targetView = TRY(context_.viewOf(target_));
        // A manual failover holds back writes, so this waits for the end of one.
        context_.querySession->askMany(source_.endpoint, emptyWrites());
        const wire::NodesText sourceView = TRY(context_.viewOf(source_));
        for (const wire::NodesText* view : {&sourceView, &targetView}) {
            for (const Member* end : {&source_, &target_}) {
                const NodeLine* line = lineIn(*view, end->id);
                const bool hasHandedOver = line && end == &source_ && line->primary == target_.id;
                if (!line || (!hasHandedOver && (line->primary || line->flags.has(NodeFlag::Failed)))) {
                    return model::fail(Tr::tr("%1 is no longer a working primary").arg(end->name));
                }
            }
        }
        const NodeLine& source = *sourceView.myself();
        // Without its mark, the source may have been given new keys since it was emptied.
        TRY(checkStillMigrating(context_, source));
        // The target's claim must beat the source's epoch, and it takes a higher one only if it knows of that.
        const wire::Epoch targetEpoch = targetView.myself()->configEpoch;
        if (source.primary || targetEpoch > source.configEpoch ||
            (targetEpoch < source.configEpoch && lineIn(targetView, source_.id)->configEpoch >= source.configEpoch)) {
            return source;
        }
        if (Clock::now() - began > context_.replyTimeout) {
            return model::fail(Tr::tr("%1 has not heard the latest epoch of %2").arg(target_.name, source_.name));
        }
    }
}

/// A Valkey replica runs SETSLOT NODE before its primary does, and only the primary then takes a new epoch. If that
/// dies in between, the source's next ping wins the slots back in the replica's view, and the replica deletes their
/// keys as it takes over. So the replicas must first know their primary by the higher epoch.
Result<> ClassicMove::raiseTargetEpochAbove(wire::Epoch sourceEpoch) {
    const std::vector<Member> replicas = context_.replicasOf(target_.id);
    if (!replicas.empty() && TRY(context_.viewOf(target_)).myself()->configEpoch < sourceEpoch) {
        TRY(marks_.sendChecked(target_, {{"CLUSTER", "BUMPEPOCH"}}));
    }
    // Where the engine does not announce a new epoch at once, it goes out with the next ping.
    const model::Time deadline = Clock::now() + 1s + context_.run.nodeTimeout;
    for (const Member& replica : replicas) {
        // SETSLOT itself waits for a replica that does not answer.
        for (auto view = context_.viewOf(replica); view; view = context_.viewOf(replica)) {
            const NodeLine* line = lineIn(*view, target_.id);
            if (!line || line->configEpoch > sourceEpoch) {
                break;
            }
            if (Clock::now() > deadline) {
                return model::fail(Tr::tr("%1 has not heard the latest epoch of %2").arg(replica.name, target_.name));
            }
            sleepFor(2ms);
        }
    }
    return {};
}

Result<> ClassicMove::tellTarget() {
    const std::vector<Slot>& slots = context_.openSlots;
    if (context_.targetSettings.replicatesSetSlot) {
        // For each slot that it takes, it may queue a pong to every node, and those count against its maxmemory.
        const std::size_t nodes = context_.snapshot.nodes.size();
        const std::uint64_t bytesPerSlot = 3 * nodes * model::heartbeatBytes({nodes});
        marks_.limitCommandsAtOnce(transfer_.capacity().roomBytes().value_or(UINT64_MAX) / bytesPerSlot);
        return marks_.sendChecked(target_, setSlots(slots, "NODE", target_.id));
    }
    // A node reads 16 KB at once, and runs all of that before anything else.
    constexpr std::size_t slotsPerRequest = 100;
    for (std::size_t first = 0; first < slots.size(); first += slotsPerRequest) {
        // A manual failover holds back writes, but not SETSLOT, and the replica would take over without those slots.
        Commands commands = context_.control.pace.isFullSpeed() ? emptyWrites() : Commands();
        const std::size_t firstSetSlot = commands.size();
        const std::size_t last = std::min(first + slotsPerRequest, slots.size()) - 1;
        for (std::size_t index = first; index <= last; ++index) {
            // For a slot that is marked, NODE takes a new epoch and sends a pong to every node. The first slot needs
            // the epoch, and the last slot's pong tells of all.
            if (index != first && index != last) {
                commands.push_back(setStable(slots[index]));
            }
            commands.push_back(setSlot(slots[index], "NODE", target_.id));
        }
        const model::Replies replies = context_.send(target_, commands);
        for (std::size_t index = firstSetSlot; index < replies.size(); ++index) {
            if (replies[index].failed()) {
                return refusal(target_.name, commands[index], replies[index]);
            }
        }
    }
    return {};
}

/// It first gives the target's pongs a second to reach the source. If Redis is told before an older pong arrives, it
/// notes the slots as unclaimed, and gives them to any former owner that returns. Valkey's replica would leave the
/// source on hearing that the last slot is gone, and the source would wait for that replica in vain.
Result<> ClassicMove::tellSource() {
    SlotSet stillOnSource = model::setOf(context_.openSlots);
    for (const model::Time began = Clock::now(); Clock::now() - began < 1s; sleepFor(200us)) {
        const NodeLine source = *TRY(context_.viewOf(source_)).myself();
        const SlotSet owned = wire::toSet(source.slots);
        // A pong clears Valkey's marks, but not those of Redis.
        stillOnSource &= source.primary ? SlotSet() : owned | markedSlots(source.openSlots, Migrating);
        if ((context_.sourceSettings.replicatesSetSlot ? stillOnSource : stillOnSource & owned).none()) {
            break;
        }
    }
    if (!context_.sourceSettings.replicatesSetSlot) {
        stillOnSource = model::setOf(context_.openSlots);
    }
    // A source that has lost its last slot may have turned replica, and SETSLOT is "only with masters".
    return marks_.sendChecked(source_, setSlots(model::listOf(stillOnSource), "NODE", target_.id), "only with");
}

/// Gossip tells them too, so a primary that is down or refuses does no harm, and nothing waits for them.
void ClassicMove::tellOthers() {
    const Commands commands = setSlots(context_.openSlots, "NODE", target_.id);
    for (const model::Node* node : context_.snapshot.primaries()) {
        if (node->answers() && node->id != source_.id && node->id != target_.id &&
            context_.journal.record(*node, commands)) {
            context_.commandSession->send(node->endpoint, commands, [](const auto&) {});
        }
    }
}

/// This move no longer tracks the other slots.
void ClassicMove::keepOpen(const SlotSet& slots) {
    context_.openSlots = model::listOf(model::setOf(context_.openSlots) & slots);
    watch_.setOpenSlots(context_.openSlots);
}

void ClassicMove::awaitStep(Step step) {
    if (!context_.openSlots.empty()) {
        context_.awaitStep(step, static_cast<double>(context_.openSlots.size()) / stepsPerSlot);
    }
}

} // namespace jobs
