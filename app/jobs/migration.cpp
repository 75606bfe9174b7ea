#include "jobs/migration.h"

#include "jobs/orders.h"

#include <algorithm>

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Command;
using model::Commands;
using model::Member;
using model::Replies;
using model::Result;
using model::Slot;

constexpr std::chrono::milliseconds migrateTimeout = 10s;
constexpr std::size_t mostKeysPerMigrate = 1000;
constexpr double stepsPerSlot = 6;

bool viewsAgree(const model::Snapshot& snapshot) {
    return std::ranges::all_of(snapshot.nodes,
                               [](const model::Node& node) { return node.agrees || !node.answers() || node.cutOff; });
}

class Migration {
public:
    Migration(client::Session& session, Watch& watch, const MigrationControl& control, std::size_t slotsInPlan)
        : session_(session), watch_(watch), control_(control) {
        progress_.slotsInPlan = slotsInPlan;
    }

    Result<> run(const model::Move& move) {
        snapshot_ = watch_.latest();
        const model::Node* source = snapshot_->find(move.from);
        const model::Node* target = snapshot_->find(move.to);
        for (const model::Node* end : {source, target}) {
            if (!end || !end->answers() || !end->isPrimary() || end->cutOff) {
                return model::fail(Tr::tr("Slots move only between working primaries, and %1 is not one now.")
                                       .arg(end ? end->name : Tr::tr("a removed node")));
            }
        }
        progress_.from = *source;
        progress_.to = *target;
        if (auto repaired = correctStaleImports(*target, move); !repaired) {
            return repaired;
        }
        // A primary refuses keys for its first two seconds, and so does every node while the cluster is down.
        const auto bothServe = [&move](const model::Snapshot& now) {
            return std::ranges::all_of(std::array{now.find(move.from), now.find(move.to)},
                                       [](const model::Node* end) { return end && end->serves(); });
        };
        if (!watch_.waitUntil(bothServe, 6s, control_.stop)) {
            return model::fail(Tr::tr("Nothing was moved from %1 to %2: the cluster is down, so they refuse keys.")
                                   .arg(source->name, target->name));
        }
        announce(model::Event::Kind::MoveStarted, {}, model::countSlots(move.slots.size()));
        for (auto next = move.slots.begin(); next != move.slots.end();) {
            if (control_.stop.stop_requested()) {
                return cancelled();
            }
            const auto size = std::min(static_cast<std::ptrdiff_t>(control_.pace.batchSize()), move.slots.end() - next);
            progress_.openSlots.assign(next, next + size);
            if (auto moved = moveOpenSlots(); !moved) {
                return moved;
            }
            progress_.slotsMoved += progress_.openSlots.size();
            next += size;
        }
        announce(model::Event::Kind::MoveFinished, {}, model::countSlots(move.slots.size()));
        return {};
    }

private:
    Result<> moveOpenSlots() {
        const Member& source = progress_.from;
        const Member& target = progress_.to;
        // The target must be ready to answer ASKING before the source sends anyone there.
        await(Step::Importing);
        // An interrupted move may have got as far as telling the target, which then is the owner already.
        auto done = setSlots(target, "IMPORTING", source, "already the owner");
        if (done) {
            await(Step::Migrating);
            done = setSlots(source, "MIGRATING", target, ownedByTarget() ? "not the owner" : "");
        }
        if (done) {
            done = moveKeys();
        }
        // The target learns first: if the source forgot the slot first, the two would redirect clients to each other.
        if (done) {
            await(Step::TellTarget);
            done = setSlots(target, "NODE", target);
        }
        if (done) {
            await(Step::TellSource);
            // A source that has lost its last slot may turn replica before it is told.
            done = setSlots(source, "NODE", target, "only with");
        }
        if (done) {
            await(Step::TellOthers);
            tellOthers();
        }
        return done;
    }

    bool ownedByTarget() const {
        return std::ranges::any_of(progress_.openSlots,
                                   [this](Slot slot) { return snapshot_->find(progress_.to.id)->owns(slot); });
    }

    /// A node ignores gossip about a slot that it imports, so it never hears that the source has failed over.
    Result<> correctStaleImports(const model::Node& target, const model::Move& move) {
        Commands commands;
        for (const wire::OpenSlot& open : target.openSlots) {
            if (open.peer != move.from && std::ranges::count(move.slots, open.slot) > 0) {
                commands.push_back(setSlot(open.slot, "NODE", progress_.from));
            }
        }
        return order(session_, *snapshot_, {{target.endpoint, commands}});
    }

    /// Returns only when the source has no key left in the open slots. It would delete any that it still had.
    Result<> moveKeys() {
        std::vector<Slot> unfinished = progress_.openSlots;
        for (std::size_t round = 0; !unfinished.empty(); ++round) {
            // Step by step, the first key goes alone, which leaves the slot split for the user to try out.
            const bool slowly = control_.pace.isStepByStep() && !control_.stop.stop_requested() && round < 10;
            const std::size_t count = slowly ? std::size_t{1} << round : mostKeysPerMigrate;
            Commands listings;
            for (const Slot slot : unfinished) {
                listings.push_back({"CLUSTER", "GETKEYSINSLOT", std::to_string(slot.index()), std::to_string(count)});
            }
            const Replies keys = session_.askMany(progress_.from.endpoint, listings);
            Commands migrations;
            std::vector<Slot> moving;
            for (std::size_t index = 0; index < keys.size(); ++index) {
                if (keys[index].failed()) {
                    return refusal(*snapshot_, {progress_.from.endpoint, listings[index], keys[index]});
                }
                if (!keys[index].items.empty()) {
                    migrations.push_back(migrateCommand(keys[index].items));
                    moving.push_back(unfinished[index]);
                    progress_.keysMoved += keys[index].items.size();
                }
            }
            if (!moving.empty()) {
                await(Step::MoveKeys, round == 0);
                if (auto sent = order(session_, *snapshot_, {{progress_.from.endpoint, migrations}}); !sent) {
                    return sent;
                }
                announce(model::Event::Kind::KeysMoved, moving);
            }
            unfinished = std::move(moving);
        }
        return {};
    }

    Command migrateCommand(const Replies& keys) const {
        const model::Endpoint& to = progress_.to.endpoint;
        Command command{"MIGRATE", to.host, std::to_string(to.port), "", "0", std::to_string(migrateTimeout.count()),
                        "KEYS"};
        for (const model::Reply& key : keys) {
            command.push_back(key.text);
        }
        return command;
    }

    /// Gossip would tell them too, so a primary that is down or refuses does no harm.
    void tellOthers() {
        Orders orders;
        const model::SnapshotPtr now = watch_.latest();
        for (const model::Node* node : now->primaries()) {
            if (node->answers() && node->id != progress_.from.id && node->id != progress_.to.id) {
                orders[node->endpoint] = setSlotCommands("NODE", progress_.to);
            }
        }
        session_.askEach(std::move(orders));
    }

    static Command setSlot(Slot slot, const std::string& state, const Member& peer) {
        return {"CLUSTER", "SETSLOT", std::to_string(slot.index()), state, peer.id.text()};
    }

    Commands setSlotCommands(const std::string& state, const Member& peer) const {
        Commands commands;
        for (const Slot slot : progress_.openSlots) {
            commands.push_back(setSlot(slot, state, peer));
        }
        return commands;
    }

    Result<> setSlots(const Member& tell, const std::string& state, const Member& peer,
                      std::string_view harmless = {}) {
        const Commands commands = setSlotCommands(state, peer);
        const Replies replies = session_.askMany(tell.endpoint, commands);
        for (std::size_t index = 0; index < replies.size(); ++index) {
            const bool excused = !harmless.empty() && replies[index].text.find(harmless) != std::string::npos;
            if (replies[index].failed() && !excused) {
                return refusal(*snapshot_, {tell.endpoint, commands[index], replies[index]});
            }
        }
        return {};
    }

    void await(Step step, bool counts = true) {
        progress_.next = step;
        control_.onProgress(progress_);
        control_.pace.awaitStep(counts ? static_cast<double>(progress_.openSlots.size()) / stepsPerSlot : 0,
                                control_.stop);
    }

    void announce(model::Event::Kind kind, std::vector<Slot> slots, const QString& detail = {}) {
        watch_.announce({kind, {}, progress_.from, progress_.to, std::move(slots), detail});
    }

    client::Session& session_;
    Watch& watch_;
    const MigrationControl& control_;
    model::SnapshotPtr snapshot_;
    MigrationProgress progress_;
};

} // namespace

QString describeNextStep(const MigrationProgress& progress) {
    const QString slot = model::formatSlot(progress.openSlots.front());
    const QString& from = progress.from.name;
    const QString& to = progress.to.name;
    switch (progress.next) {
    case Step::Importing:
        return Tr::tr("SETSLOT %1 IMPORTING on %2, so that it will take this slot’s keys").arg(slot, to);
    case Step::Migrating:
        return Tr::tr("SETSLOT %1 MIGRATING on %2, so that it answers ASK for keys it lacks").arg(slot, from);
    case Step::MoveKeys:
        return Tr::tr("MIGRATE keys of slot %1 from %2 to %3").arg(slot, from, to);
    case Step::TellTarget:
        return Tr::tr("SETSLOT %1 NODE on %2, which becomes the owner").arg(slot, to);
    case Step::TellSource:
        return Tr::tr("SETSLOT %1 NODE on %2, which answers MOVED from then on").arg(slot, from);
    case Step::TellOthers:
        break;
    }
    return Tr::tr("SETSLOT %1 NODE on the other primaries").arg(slot);
}

Result<> migrate(client::Session& session, Watch& watch, const model::Plan& plan, const MigrationControl& control) {
    session.setPatience(migrateTimeout + 2s);
    Migration migration(session, watch, control, model::slotsIn(plan));
    Result<> done;
    for (auto move = plan.begin(); done && move != plan.end(); ++move) {
        done = migration.run(*move);
    }
    // The next plan, and the next target's epoch, must start from what this one left.
    watch.waitUntil(viewsAgree, done ? 3s : 0s, control.stop);
    return done;
}

} // namespace jobs
