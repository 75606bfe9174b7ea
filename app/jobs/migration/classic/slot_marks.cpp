#include "jobs/migration/classic/slot_marks.h"

namespace jobs {

using namespace std::chrono_literals;
using model::Clock;
using model::Commands;
using model::Member;
using model::Replies;
using model::Result;
using model::Slot;
using model::SlotSet;

model::Command setSlot(Slot slot, const std::string& state, const model::NodeId& peer) {
    return {"CLUSTER", "SETSLOT", std::to_string(slot.index()), state, peer.text()};
}

Commands setSlots(const std::vector<Slot>& slots, const std::string& state, const model::NodeId& peer) {
    Commands commands;
    for (const Slot slot : slots) {
        commands.push_back(setSlot(slot, state, peer));
    }
    return commands;
}

model::Command setStable(Slot slot) {
    return {"CLUSTER", "SETSLOT", std::to_string(slot.index()), "STABLE"};
}

Commands setStable(const std::vector<Slot>& slots) {
    Commands commands;
    for (const Slot slot : slots) {
        commands.push_back(setStable(slot));
    }
    return commands;
}

model::Command deleteSlots(const std::vector<Slot>& slots) {
    model::Command command{"CLUSTER", "DELSLOTS"};
    for (const Slot slot : slots) {
        command.push_back(std::to_string(slot.index()));
    }
    return command;
}

const wire::NodeLine* ownerIn(const wire::NodesText& view, Slot slot) {
    const auto owner = std::ranges::find_if(view.nodes, [slot](const wire::NodeLine& line) {
        return std::ranges::any_of(line.slots, [slot](const model::SlotRange& range) { return range.contains(slot); });
    });
    return owner == view.nodes.end() ? nullptr : &*owner;
}

std::vector<Slot> importsWithStaleOwner(const wire::NodesText& view, const model::Snapshot& agreed) {
    std::vector<Slot> slots;
    for (const Slot slot : model::listOf(markedSlots(view.myself()->openSlots, wire::OpenSlot::Direction::Importing))) {
        const wire::NodeLine* believed = ownerIn(view, slot);
        const model::Node* owner = agreed.ownerOf(slot);
        if (isWorkingPrimary(owner) && owner->id != view.myself()->id && believed != view.myself() &&
            (!believed || believed->id != owner->id)) {
            slots.push_back(slot);
        }
    }
    return slots;
}

SlotSet markedSlots(const std::vector<wire::OpenSlot>& marks, wire::OpenSlot::Direction direction) {
    SlotSet slots;
    for (const wire::OpenSlot& mark : marks) {
        slots[mark.slot.index()] = slots[mark.slot.index()] || mark.direction == direction;
    }
    return slots;
}

Result<> checkStillMigrating(const MigrationContext& context, const wire::NodeLine& source) {
    const SlotSet marked = markedSlots(source.openSlots, wire::OpenSlot::Direction::Migrating);
    if ((model::setOf(context.openSlots) & wire::toSet(source.slots) & ~marked).any()) {
        return model::fail(Tr::tr("%1 no longer marks the open slots as migrating").arg(context.source.name));
    }
    return {};
}

Result<Replies> SlotMarks::send(const Member& to, const Commands& commands) {
    if (commands.empty()) {
        return Replies();
    }
    if (!settings_.contains(to.id)) {
        NodeSettings settings = TRY(readSettings(*context_.querySession, to));
        settings_[to.id] = std::move(settings);
    }
    if (!settings_[to.id].replicatesSetSlot) {
        return context_.send(to, commands);
    }
    TRY(context_.journal.record(to, commands));
    return sendSideBySide(to, commands);
}

/// Each command waits for the replicas, and one connection would wait for each in turn.
Result<Replies> SlotMarks::sendSideBySide(const Member& to, const Commands& commands) {
    // More gain little. The node's clients keep nine tenths of its spare connections.
    constexpr std::size_t maxConnections = 64;
    const std::size_t width =
        std::clamp<std::size_t>(std::min(settings_[to.id].spareConnections / 10, maxAtOnce_), 1, maxConnections);
    Replies replies;
    while (replies.size() < commands.size()) {
        const auto first = commands.begin() + std::ssize(replies);
        const auto size = static_cast<std::ptrdiff_t>(std::min(width, commands.size() - replies.size()));
        Replies answers = TRY(sendUntilReplicated(to, {first, first + size}));
        std::ranges::move(answers, std::back_inserter(replies));
    }
    return replies;
}

Result<Replies> SlotMarks::sendUntilReplicated(const Member& to, const Commands& commands) {
    // A primary drops a silent replica after repl-timeout, which is a minute by default.
    constexpr auto timeout = 120s;
    constexpr auto timeoutOnceCancelled = 5s;
    while (sessions_.size() < commands.size()) {
        sessions_.push_back(context_.run.cluster.session(context_.run.observer));
        sessions_.back()->setTimeout(context_.replyTimeout);
    }
    Replies replies(commands.size());
    std::vector<std::size_t> pending(commands.size());
    std::iota(pending.begin(), pending.end(), 0);
    for (const model::Time began = Clock::now();;) {
        std::vector<std::future<model::Reply>> answers;
        for (const std::size_t index : pending) {
            const auto promise = std::make_shared<std::promise<model::Reply>>();
            answers.push_back(promise->get_future());
            sessions_[index]->send(to.endpoint, {commands[index]},
                                   [promise](Replies answer) { promise->set_value(std::move(answer.front())); });
        }
        for (std::size_t index = 0; index < pending.size(); ++index) {
            replies[pending[index]] = answers[index].get();
        }
        for (std::size_t index = 0; index < replies.size(); ++index) {
            if (replies[index].kind == model::Reply::Kind::Lost) {
                return refusal(to.name, commands[index], replies[index]);
            }
        }
        // NOREPLICAS means that a replica did not confirm it in time. The primary has not run it then.
        std::erase_if(pending, [&](std::size_t index) { return replies[index].errorCode() != "NOREPLICAS"; });
        if (pending.empty()) {
            context_.reportWaiting({});
            return replies;
        }
        if (Clock::now() - began > (context_.control.stop.stop_requested() ? timeoutOnceCancelled : timeout)) {
            return context_.giveUp(
                model::reason(refusal(to.name, commands[pending.front()], replies[pending.front()])));
        }
        context_.reportWaiting(Tr::tr("a replica of %1 to answer").arg(to.name));
    }
}

Result<> SlotMarks::sendChecked(const Member& to, const Commands& commands, std::string_view harmless) {
    const Replies replies = TRY(send(to, commands));
    for (std::size_t index = 0; index < replies.size(); ++index) {
        if (replies[index].failed() && (harmless.empty() || !replies[index].says(harmless))) {
            return refusal(to.name, commands[index], replies[index]);
        }
    }
    return {};
}

Result<> SlotMarks::correctOwners(const Member& importer) {
    Commands commands;
    for (const Slot slot : importsWithStaleOwner(TRY(context_.viewOf(importer)), context_.snapshot)) {
        commands.push_back(setSlot(slot, "NODE", context_.snapshot.ownerOf(slot)->id));
    }
    return sendChecked(importer, commands);
}

Result<SlotSet> SlotMarks::clearUnusedMarks(const std::vector<Slot>& slots) {
    const Member& source = context_.source;
    const Member& target = context_.target;
    TRY(correctOwners(target));
    const wire::NodesText sourceView = TRY(context_.viewOf(source));
    const wire::NodesText targetView = TRY(context_.viewOf(target));
    SlotSet empty =
        model::setOf(slots) & wire::toSet(sourceView.myself()->slots) & ~wire::toSet(targetView.myself()->slots);
    // A late MIGRATE may still fill one.
    for (const SentBatch& batch : context_.journal.unsettledIn(empty)) {
        empty.reset(batch.slot.index());
    }
    // Those that look empty because the target has lost their keys must get them back first.
    for (const auto& round : context_.journal.backups().roundsIn(empty)) {
        if (round->targetRunId != context_.targetSettings.runId) {
            empty &= ~slotsOf(*round);
        }
    }
    // Redis 8 counts no keys in a slot that it does not import, as after a failover.
    const SlotSet imported = markedSlots(targetView.myself()->openSlots, wire::OpenSlot::Direction::Importing);
    if (!context_.targetSettings.replicatesSetSlot) {
        TRY(sendChecked(target, setSlots(model::listOf(empty & ~imported), "IMPORTING", source.id)));
    }
    const model::PerSlot before = TRY(context_.reader.count(target, model::listOf(empty)));
    before.forEach([&](std::size_t slot, std::uint64_t) { empty.reset(slot); });

    // A client may create a key on the target until its mark is gone, so that goes first, and the keys are counted
    // again: after the mark, and for the sake of Redis 8 also in the same request.
    SlotSet filled;
    if (context_.targetSettings.replicatesSetSlot) {
        TRY(sendChecked(target, setStable(model::listOf(empty))));
    } else if (empty.any()) {
        Commands commands;
        for (const Slot slot : model::listOf(empty)) {
            commands.push_back({"CLUSTER", "COUNTKEYSINSLOT", std::to_string(slot.index())});
            commands.push_back(setStable(slot));
        }
        const Replies replies = context_.send(target, commands);
        for (std::size_t index = 0; const Slot slot : model::listOf(empty)) {
            filled[slot.index()] = replies[index].integer > 0 || replies[index + 1].failed();
            index += 2;
        }
    }
    const model::PerSlot after = TRY(context_.reader.count(target, model::listOf(empty)));
    after.forEach([&](std::size_t slot, std::uint64_t) { filled.set(slot); });
    TRY(sendChecked(target, setSlots(model::listOf(filled), "IMPORTING", source.id)));
    empty &= ~filled;
    TRY(sendChecked(source, setStable(model::listOf(empty))));
    context_.journal.forget(model::listOf(empty));
    return empty;
}

} // namespace jobs
