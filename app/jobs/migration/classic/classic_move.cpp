#include "jobs/migration/classic/classic_move.h"

#include "client/info.h"
#include "jobs/migration/classic/key_transfer.h"
#include "model/heartbeat.h"
#include "model/itinerary.h"

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Clock;
using model::Commands;
using model::Member;
using model::Node;
using model::Result;
using model::Slot;
using wire::NodeFlag;

const wire::NodeLine* ownerIn(const wire::NodesText& view, Slot slot) {
    const auto owner = std::ranges::find_if(view.nodes, [slot](const wire::NodeLine& line) {
        return std::ranges::any_of(line.slots, [slot](const model::SlotRange& range) { return range.contains(slot); });
    });
    return owner == view.nodes.end() ? nullptr : &*owner;
}

class ClassicMove {
public:
    explicit ClassicMove(MigrationContext& context)
        : context_(context), source_(context.progress.from), target_(context.progress.to),
          slots_(context.progress.openSlots), capacity_(context, target_), transfer_(context, capacity_),
          throttle_(context.control.latencyBudget, {16, 16, 256}) {}

    Result<> moveAll(const std::vector<Slot>& slots) {
        // What is open already is finished whatever the user says, and in one batch.
        const bool areOpen = model::openSlotsIn(context_.snapshot)[slots.front().index()];
        context_.announce(model::Event::Kind::MoveStarted, {}, model::countSlots(slots.size()));
        for (auto next = slots.begin(); next != slots.end();) {
            const auto most =
                std::min(context_.control.pace.batchSize(), static_cast<std::size_t>(throttle_.allowance()));
            const auto size =
                areOpen ? slots.end() - next : std::min(static_cast<std::ptrdiff_t>(most), slots.end() - next);
            const std::vector<Slot> batch(next, next + size);
            const Result<> ready = areOpen ? Result<>() : prepare(batch);
            if (auto moved = ready ? move(batch) : ready; !moved) {
                return moved;
            }
            next += size;
        }
        context_.announce(model::Event::Kind::MoveFinished, {}, model::countSlots(slots.size()));
        return {};
    }

    Result<> move(const std::vector<Slot>& batch) {
        slots_ = batch;
        Result<> done = open();
        done = done ? transfer_.empty(slots_) : done;
        std::erase_if(slots_, [this](Slot slot) { return transfer_.stuck()[slot.index()]; });
        done = done && !slots_.empty() ? close() : done;
        if (!done) {
            return done;
        }
        context_.progress.slotsMoved += std::exchange(slots_, {}).size();
        if (taken_.any()) {
            return model::fail(
                Tr::tr("Someone else has moved slots %1 meanwhile. Make a new plan.").arg(model::formatSlots(taken_)));
        }
        return transfer_.stuck().any() ? transfer_.explainStuck() : done;
    }

private:
    /// Whatever can stop the move is found out here, while no slot is open.
    Result<> prepare(const std::vector<Slot>& batch) {
        Result<> done = context_.proceed();
        done = done ? capacity_.refresh() : done;
        done = done ? capacity_.awaitReplicasForMore() : done;
        if (done && capacity_.roomBytes()) {
            const auto bytes = context_.reader.weigh(source_, batch);
            // The last keys still need room for their payloads, and the sample may be low.
            return bytes ? capacity_.admit(bytes->total() + bytes->total() / 4) : bytes.failure();
        }
        return done;
    }

    Result<> open() {
        context_.session.setPatience(10s);
        // The target must be ready to answer ASKING before the source sends anyone there.
        await(Step::Importing);
        Result<> done = correctStaleImports();
        // An interrupted move may have got as far as telling the target, which then is the owner already.
        done = done ? context_.order(target_, commands("IMPORTING", source_), "already the owner") : done;
        if (!done) {
            return done;
        }
        await(Step::Migrating);
        const Commands migrating = commands("MIGRATING", target_);
        const model::Replies replies = context_.send(source_, migrating);
        std::vector<Slot> disowned;
        for (std::size_t index = 0; index < replies.size(); ++index) {
            if (replies[index].says("not the owner")) {
                disowned.push_back(slots_[index]);
            } else if (replies[index].failed()) {
                return refusal(source_.name, migrating[index], replies[index]);
            }
        }
        return disowned.empty() ? Result<>() : dropOthersSlots(disowned);
    }

    /// A node ignores gossip about a slot that it imports, so it never hears that the source has failed over.
    Result<> correctStaleImports() {
        Commands corrections;
        const Node& target = *context_.snapshot.find(target_.id);
        for (const wire::OpenSlot& open : target.openSlots) {
            if (open.peer != source_.id && std::ranges::binary_search(slots_, open.slot) && !target.owns(open.slot)) {
                corrections.push_back(setSlot(open.slot, "NODE", source_.id));
            }
        }
        return context_.order(target_, corrections);
    }

    /// Claiming a slot that has gone to a third node would make that node delete its keys.
    Result<> dropOthersSlots(const std::vector<Slot>& disowned) {
        const auto view = viewOf(source_);
        if (!view) {
            return view.failure();
        }
        Commands undo;
        for (const Slot slot : disowned) {
            const wire::NodeLine* owner = ownerIn(*view, slot);
            if (owner && owner->id != target_.id && !owner->flags.has(NodeFlag::Failed)) {
                undo.push_back({"CLUSTER", "SETSLOT", std::to_string(slot.index()), "STABLE"});
                taken_.set(slot.index());
                std::erase(slots_, slot);
            }
        }
        return context_.order(target_, undo);
    }

    Result<> close() {
        context_.session.setPatience(10s);
        await(Step::TellTarget);
        // The target learns first: if the source forgot the slot first, the two would redirect clients to each other.
        Result<> done = confirmRoles();
        if (done = done ? tellTarget() : done; !done) {
            return done;
        }
        await(Step::TellSource);
        // Each node saves its configuration before it answers, so at full speed they are all told at once.
        const bool isAtOnce = context_.control.pace.isFullSpeed();
        if (isAtOnce) {
            tellOthers();
        }
        // A source that has lost its last slot may turn replica before it is told.
        if (done = context_.order(source_, commands("NODE", target_), "only with"); !done) {
            return done;
        }
        if (!isAtOnce) {
            await(Step::TellOthers);
            tellOthers();
        }
        context_.journal.forget(slots_);
        return done;
    }

    /// For each slot that it takes, the target queues a pong to every node, and those count against its maxmemory.
    Result<> tellTarget() {
        const std::size_t nodes = context_.snapshot.nodes.size();
        // A buffer that grows is copied into one of twice its size.
        const std::uint64_t bytesPerSlot = 3 * nodes * model::heartbeatBytes({nodes});
        const Commands all = commands("NODE", target_);
        Result<> done;
        for (auto next = all.begin(); done && next != all.end();) {
            const std::uint64_t fitting =
                std::max<std::uint64_t>(1, capacity_.roomBytes().value_or(UINT64_MAX) / bytesPerSlot);
            const auto size = std::min(all.end() - next, static_cast<std::ptrdiff_t>(fitting));
            const model::Time began = Clock::now();
            const model::Replies replies = context_.send(target_, afterAnyFailover(target_, {next, next + size}));
            const auto refused = std::find_if(replies.end() - size, replies.end(), std::mem_fn(&model::Reply::failed));
            if (refused != replies.end()) {
                return refusal(target_.name, *(next + size - (replies.end() - refused)), *refused);
            }
            throttle_.noteBaseline(Clock::now() - began);
            throttle_.note(static_cast<double>(size), Clock::now() - began);
            next += size;
            done = next == all.end() ? done : capacity_.refresh();
        }
        return done;
    }

    /// A manual failover holds back writes, but not SETSLOT, and the replica would take over without those slots.
    Commands afterAnyFailover(const Member& node, Commands commands) const {
        if (context_.control.pace.isFullSpeed() &&
            std::ranges::count(context_.snapshot.nodes, node.id, &Node::primary) > 0) {
            commands.insert(commands.begin(), failoverGate().begin(), failoverGate().end());
        }
        return commands;
    }

    /// A source that has been replaced has no keys to show either, and its successor would delete those that it has.
    Result<> confirmRoles() {
        for (const Member* observer : {&source_, &target_}) {
            const auto view = viewOf(*observer);
            if (!view) {
                return view.failure();
            }
            for (const Member* end : {&source_, &target_}) {
                const auto line = std::ranges::find(view->nodes, end->id, &wire::NodeLine::id);
                const bool hasHandedOver = end == &source_ && line != view->nodes.end() && line->primary == target_.id;
                if (line == view->nodes.end() ||
                    (!hasHandedOver && (line->primary || line->flags.has(NodeFlag::Failed)))) {
                    return model::fail(Tr::tr("%1 is no longer a working primary").arg(end->name));
                }
            }
        }
        return {};
    }

    Result<wire::NodesText> viewOf(const Member& node) {
        const model::Command question{"CLUSTER", "NODES"};
        const model::Reply reply =
            context_.querySession->askMany(node.endpoint, afterAnyFailover(node, {question})).back();
        return reply.failed() ? refusal(node.name, question, reply) : wire::parseNodesText(reply.text);
    }

    /// Gossip would tell them too, so a primary that is down or refuses does no harm, and nothing waits for them.
    void tellOthers() {
        for (const Node* node : context_.snapshot.primaries()) {
            if (node->answers() && node->id != source_.id && node->id != target_.id &&
                context_.journal.record(*node, commands("NODE", target_))) {
                context_.session.send(node->endpoint, commands("NODE", target_), [](const auto&) {});
            }
        }
    }

    Commands commands(const std::string& state, const Member& peer) const {
        Commands commands;
        for (const Slot slot : slots_) {
            commands.push_back(setSlot(slot, state, peer.id));
        }
        return commands;
    }

    void await(Step step) { context_.await(step, static_cast<double>(slots_.size()) / stepsPerSlot); }

    MigrationContext& context_;
    Member source_;
    Member target_;
    std::vector<Slot>& slots_;
    model::SlotSet taken_;
    TargetCapacity capacity_;
    KeyTransfer transfer_;
    Throttle throttle_;
};

} // namespace

model::Command setSlot(Slot slot, const std::string& state, const model::NodeId& peer) {
    return {"CLUSTER", "SETSLOT", std::to_string(slot.index()), state, peer.text()};
}

const model::Commands& failoverGate() {
    // Redis 8 redirects the first at once, as if it had a key. The second has none there, and is refused in its turn.
    static const Commands gate{{"MIGRATE", "", "0", "", "0", "0", "KEYS"},
                               {"MIGRATE", "", "0", "await", "0", "0", "KEYS", "failover"}};
    return gate;
}

Result<> moveKeyByKey(MigrationContext& context, const model::Move& move) {
    context.look();
    const Result<> taken = context.awaitEnds(move);
    return taken ? ClassicMove(context).moveAll(move.slots) : taken;
}

Result<> closeSlots(MigrationContext& context, const model::Move& move) {
    const Result<> taken = context.takeEnds(move);
    return taken ? ClassicMove(context).move(move.slots) : taken;
}

bool wouldReclaim(client::Session& session, const Node& former, const Node& successor) {
    if (former.id == successor.id || !former.isPrimary()) {
        return false;
    }
    const model::Reply server = session.ask(successor.endpoint, {"INFO", "server"});
    return server.failed() || client::Info(server).engine().startsWith(u"Valkey");
}

Result<> handBack(MigrationContext& context, const model::Move& finished) {
    const model::Move back{finished.to, finished.from, finished.slots};
    context.look();
    if (const Node* source = context.snapshot.find(finished.from); source && !source->isPrimary()) {
        return {};
    }
    const Result<> ready = context.awaitEnds(back);
    return ready ? closeSlots(context, back) : ready;
}

} // namespace jobs
