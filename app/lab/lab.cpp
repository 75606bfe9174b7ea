#include "lab/lab.h"

#include "jobs/cluster/checked_commands.h"
#include "lab/formation.h"
#include "model/topology/agreement.h"
#include "model/topology/condition.h"

#include <algorithm>

namespace lab {

namespace {

using model::Result;

bool isDead(const model::Member& member) {
    return member.process == model::Process::Died;
}

wire::Failure deathOf(const model::Member& member) {
    return model::fail(Tr::tr("%1 died. %2").arg(member.name, member.causeOfDeath.text()));
}

} // namespace

Lab::Lab(Listener listener)
    : listener_(std::move(listener)),
      supervisor_(
          io_, [this](const Supervisor::Members& members) { watch_.setMembers(members); },
          [this](const Tap::BusFrame& observed) { bus_.record(observed); }, clients_),
      watch_(Lab::session(), jobs::Watch::PollRate::Fast, std::bind_front(&Lab::onSnapshot, this)) {}

Lab::~Lab() {
    shutDown();
}

void Lab::shutDown() {
    if (const auto saved = supervisor_.shutDown(); !saved) {
        qWarning().noquote() << model::reason(saved.failure());
    }
}

Result<> Lab::start(const Options& options, const std::stop_token& stop, client::Observer observer) {
    const int maxAllowed = options.slots.empty() || options.replicas > 0 ? maxPrimaries : maxPrimariesWithoutReplicas;
    if (options.primaries < 1 || options.primaries > maxAllowed || options.replicas < 0 ||
        options.replicas > maxReplicas) {
        return model::fail(Tr::tr("A lab has 1 to %1 primaries, with 0 to %2 replicas each.")
                               .arg(QString::number(maxPrimaries), QString::number(maxReplicas)));
    }
    const Result<> prepared = supervisor_.prepare(options);
    provenance_ = {supervisor_.engine().name(), supervisor_.isTapped(), QDateTime::currentDateTime()};
    TRY(prepared);
    if (!options.recordTo.isEmpty()) {
        TRY(writer_.open(options.recordTo, provenance_));
    }
    isFormed_ = options.isFormed;
    reopened_ = supervisor_.hasSavedNodes();
    if (reopened_) {
        TRY(reopen(stop));
    } else {
        const auto formingSession = session(std::move(observer));
        TRY(formCluster(*this, *formingSession, options, stop));
    }
    return supervisor_.saveManifest();
}

Result<> Lab::reopen(const std::stop_token& stop) {
    TRY(supervisor_.restoreSavedNodes(stop));
    // A saved lab may have been left broken and never become ready, so its history starts at the first snapshot.
    auto answered = await(Tr::tr("an answer"), [](const auto&) { return true; }, stop);
    watch_.announce({model::Event::Kind::Reopened});
    return answered;
}

/// The user may have sent CLUSTER FORGET by hand.
void Lab::dropForgottenGhosts(const model::Snapshot& snapshot) {
    for (const model::Node* ghost : model::nodesWhere(snapshot, model::isStaleEntry)) {
        if (std::ranges::none_of(snapshot.nodes,
                                 [&](const model::Node& node) { return model::lineAbout(ghost->id, node); }) &&
            std::ranges::any_of(snapshot.nodes, &model::Node::answers)) {
            noteForgotten(ghost->id);
        }
    }
}

void Lab::onSnapshot(const model::SnapshotPtr& snapshot, const model::Events& events) {
    using enum model::Event::Kind;
    dropForgottenGhosts(*snapshot);
    if (!recorder_ && !events.empty() && (events.front().kind == Ready || events.front().kind == Reopened)) {
        recorder_.emplace();
    }
    if (!recorder_) {
        return;
    }
    model::Moment moment = recorder_->next(snapshot, events);
    moment.clients = clients_.sample(*snapshot);
    listener_(snapshot, record(std::move(moment), writer_));
}

Result<> Lab::awaitReady(const std::stop_token& stop) {
    const Supervisor::Members members = supervisor_.members();
    if (const auto dead = std::ranges::find_if(members, isDead); dead != members.end()) {
        return deathOf(*dead);
    }
    const auto isReady = [this, &members](const model::Snapshot& now) {
        // The watch hears of new members on its own thread, so its snapshot may not have them yet.
        return now.nodes.size() >= members.size() &&
               (isFormed_ ? now.isSettled() : std::ranges::all_of(now.nodes, &model::Node::answers));
    };
    TRY(await(Tr::tr("every node to report ok and every replica to be in sync"), isReady, stop));
    watch_.announce({model::Event::Kind::Ready});
    return {};
}

Result<> Lab::await(const QString& what, const jobs::Watch::Condition& condition, const std::stop_token& stop) {
    using namespace std::chrono_literals;
    const Supervisor::Members before = supervisor_.members();
    // A generous bound. More nodes take longer to agree, and a failure is only noticed after the node timeout.
    const auto timeout = 20s + std::ssize(before) * 1s + 2 * supervisor_.nodeTimeout();
    const auto hasDied = [&](const model::Node& node) {
        const auto was = std::ranges::find(before, node.id, &model::Member::id);
        return isDead(node) && (was == before.end() || !isDead(*was));
    };
    const model::SnapshotPtr reached = watch_.waitUntil(
        [&](const model::Snapshot& snapshot) {
            return condition(snapshot) || std::ranges::any_of(snapshot.nodes, hasDied);
        },
        timeout, stop);
    if (!reached && stop.stop_requested()) {
        return jobs::cancelled();
    }
    if (!reached) {
        return model::fail(Tr::tr("Timed out after %1 of waiting for %2. The nodes’ logs may say why.")
                               .arg(model::formatSeconds(timeout), what));
    }
    if (condition(*reached)) {
        return {};
    }
    return deathOf(*std::ranges::find_if(reached->nodes, hasDied));
}

void Lab::noteForgotten(const model::NodeId& node) {
    const Supervisor::Members members = supervisor_.members();
    const auto member = std::ranges::find(members, node, &model::Member::id);
    if (member != members.end() && (member->process != model::Process::Running || !member->endpoint.isKnown())) {
        std::ignore = supervisor_.discard(node);
    }
}

std::unique_ptr<client::Session> Lab::session(client::Observer observer) const {
    return std::make_unique<client::Session>(io_, supervisor_.directory(), std::move(observer));
}

} // namespace lab
