#include "jobs/migration/classic/successor_watch.h"

#include "jobs/migration/classic/slot_marks.h"

namespace jobs {

using namespace std::chrono_literals;

SuccessorWatch::SuccessorWatch(MigrationContext& context)
    : journal_(context.journal), source_(context.source.id), target_(context.target.id) {
    if (context.sourceSettings.replicatesSetSlot) {
        return;
    }
    for (const model::Member& replica : context.replicasOf(source_)) {
        Watched& watched = watched_.emplace_back(Watched{replica, context.run.cluster.session()});
        // The end of the move waits for this thread.
        watched.session->setTimeout(1s);
        watched.thread = std::jthread([this, &watched](const std::stop_token& stop) { watch(watched, stop); });
    }
}

void SuccessorWatch::setOpenSlots(std::vector<model::Slot> slots) {
    const std::scoped_lock lock(mutex_);
    openSlots_ = std::move(slots);
}

model::Commands SuccessorWatch::marksFor(const model::Member& replica) {
    const std::scoped_lock lock(mutex_);
    model::Commands marks = setSlots(openSlots_, "MIGRATING", target_);
    // Clients need the marks even if the journal cannot take them.
    std::ignore = journal_.record(replica, marks);
    return marks;
}

void SuccessorWatch::noteReplies(const model::Replies& replies) {
    if (!std::ranges::all_of(replies, &model::Reply::failed)) {
        hasMarked_ = true;
    }
}

void SuccessorWatch::markAtOnce() {
    for (const Watched& watched : watched_) {
        watched.session->send(watched.replica.endpoint, marksFor(watched.replica),
                              [this](const model::Replies& replies) { noteReplies(replies); });
    }
}

void SuccessorWatch::watch(const Watched& watched, const std::stop_token& stop) {
    // A replica waits at least 500 ms between hearing that its primary has failed and asking for votes.
    constexpr auto defaultInterval = 100ms;
    constexpr auto intervalInElection = 5ms;
    // It ends by itself, also if we are killed.
    constexpr auto pause = 300ms;
    const model::Endpoint& replica = watched.replica.endpoint;
    while (!stop.stop_requested()) {
        const auto view = wire::parseNodesText(watched.session->ask(replica, {"CLUSTER", "NODES"}).text);
        if (!view || !view->myself()) {
            sleepFor(defaultInterval, stop);
            continue;
        }
        if (!view->myself()->primary) {
            noteReplies(watched.session->askMany(replica, marksFor(watched.replica)));
            return;
        }
        // Paused, the successor takes no write before it has the marks. A pause also holds back what its primary
        // sends, so it is only for a primary that has failed and is silent.
        const auto source = std::ranges::find(view->nodes, source_, &wire::NodeLine::id);
        const bool isElectionDue = view->myself()->primary == source_ && source != view->nodes.end() &&
                                   source->flags.has(wire::NodeFlag::Failed) && source->pingSentUnixMs != 0;
        if (isElectionDue) {
            watched.session->ask(replica, {"CLIENT", "PAUSE", std::to_string(pause.count()), "WRITE"});
        }
        sleepFor(isElectionDue ? intervalInElection : defaultInterval, stop);
    }
}

} // namespace jobs
