#include "jobs/migration/context.h"

#include "model/agreement.h"
#include "model/itinerary.h"

namespace jobs {

using namespace std::chrono_literals;
using model::Clock;
using model::Result;

namespace {

/// The target takes a slot with a new epoch, which must beat the source's. Were it lower, the source's next ping
/// would take the slot back, and the target would delete its keys.
bool isReadyFor(const model::Move& move, const model::Snapshot& now) {
    const model::Node* source = now.find(move.from);
    const model::Node* target = now.find(move.to);
    return source && target && source->serves() && target->serves() &&
           target->report.currentEpoch >= source->configEpoch && target->configEpoch != source->configEpoch &&
           model::lineAbout(move.from, *target) && model::lineAbout(move.to, *source);
}

} // namespace

MigrationContext::MigrationContext(Cluster& cluster, client::Session& session, const MigrationControl& control,
                                   Journal& journal)
    : cluster(cluster), session(session), probeSession(cluster.session()), querySession(cluster.session()),
      control(control), journal(journal) {
    probeSession->setPatience(2s);
    querySession->setPatience(10s);
    look();
}

bool MigrationContext::lookUntil(const Watch::Condition& condition, Clock::duration patience,
                                 const std::stop_token& stop) {
    const model::Time began = Clock::now();
    for (look(); !condition(snapshot); look()) {
        if (Clock::now() - began >= patience || stop.stop_requested()) {
            return false;
        }
        rest(std::clamp<Clock::duration>((Clock::now() - began) / 4, 2ms, 250ms), stop);
    }
    return true;
}

void MigrationContext::awaitAgreement() {
    const auto agrees = [](const model::Node& node) { return node.agrees || !node.answers() || node.cutOff; };
    lookUntil([&](const model::Snapshot& now) { return std::ranges::all_of(now.nodes, agrees); }, 5s);
}

Result<> MigrationContext::takeEnds(const model::Move& move) {
    const model::Node* source = snapshot.find(move.from);
    const model::Node* target = snapshot.find(move.to);
    for (const model::Node* end : {source, target}) {
        if (!end || !end->answers() || !end->isPrimary() || end->cutOff) {
            return model::fail(Tr::tr("Slots move only between working primaries, and %1 is not one now.")
                                   .arg(end ? end->name : Tr::tr("a removed node")));
        }
    }
    progress.from = *source;
    progress.to = *target;
    return {};
}

Result<> MigrationContext::awaitEnds(const model::Move& move) {
    if (auto taken = takeEnds(move); !taken || isReadyFor(move, snapshot)) {
        return taken;
    }
    // A primary refuses keys for its first two seconds, and so does every node while the cluster is down.
    if (lookUntil(std::bind_front(isReadyFor, move), 6s, control.stop) ||
        model::openSlotsIn(snapshot)[move.slots.front().index()]) {
        return takeEnds(move);
    }
    return control.stop.stop_requested()
               ? cancelled()
               : model::fail(Tr::tr("Nothing was moved from %1 to %2: the cluster is down, so they refuse keys.")
                                 .arg(progress.from.name, progress.to.name));
}

Result<> MigrationContext::count(const model::Move& move) {
    if (auto taken = takeEnds(move); !taken) {
        return taken;
    }
    const auto counts = reader.count(progress.from, move.slots);
    if (!counts) {
        return counts.failure();
    }
    counts->forEach([this](std::size_t slot, std::uint64_t keys) { keys_.set(slot, keys); });
    progress.keysInPlan = keys_.total();
    return {};
}

model::Replies MigrationContext::send(const model::Member& to, const model::Commands& commands) {
    if (const auto written = journal.record(to, commands); !written) {
        return {commands.size(), model::Reply::lost(model::reason(written.failure()))};
    }
    return session.askMany(to.endpoint, commands);
}

Result<> MigrationContext::order(const model::Member& to, const model::Commands& commands, std::string_view harmless) {
    const model::Replies replies = send(to, commands);
    for (std::size_t index = 0; index < replies.size(); ++index) {
        if (replies[index].failed() && (harmless.empty() || !replies[index].says(harmless))) {
            return refusal(snapshot, {to.endpoint, commands[index], replies[index]});
        }
    }
    return {};
}

void MigrationContext::await(Step step, double slots) {
    progress.next = step;
    report();
    const bool isUsersTime = control.pace.isStepByStep();
    const model::Time waitBegan = Clock::now();
    control.pace.awaitStep(slots, control.stop);
    began_ += isUsersTime ? Clock::now() - waitBegan : 0s;
}

Result<> MigrationContext::proceed() {
    if (control.pace.isPaused()) {
        const model::Time pausedAt = Clock::now();
        sayWaiting(Tr::tr("you to resume; no slot is open"));
        control.pace.awaitResumption(control.stop);
        began_ += Clock::now() - pausedAt;
        sayWaiting({});
    }
    return control.stop.stop_requested() ? cancelled() : Result<>();
}

void MigrationContext::sayWaiting(const QString& what) {
    if (std::exchange(progress.waitingFor, what) != what) {
        report();
    }
}

void MigrationContext::report() {
    progress.spent = Clock::now() - began_;
    control.onProgress(progress);
}

void MigrationContext::announce(model::Event::Kind kind, std::vector<model::Slot> slots, const QString& detail) {
    cluster.watch().announce({kind, {}, progress.from, progress.to, std::move(slots), detail});
}

} // namespace jobs
