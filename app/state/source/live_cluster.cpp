#include "state/source/live_cluster.h"

#include "jobs/migration/classic/migrate_path.h"

namespace state {
namespace {

using model::Result;

/// Leaves out the commands with which a migration only checks its own progress.
client::Observer observerFor(std::function<void(const SentBatch&)> onSent) {
    return
        [onSent = std::move(onSent)](const auto& to, const model::Commands& commands, const model::Replies& replies) {
            const std::vector<std::size_t> shown = jobs::indexesWorthShowing(commands);
            if (!shown.empty()) {
                onSent({{to, commands[shown.front()], replies[shown.front()]}, shown.size()});
            }
        };
}

bool oneAnswersOrAllAreSilent(const model::Snapshot& snapshot) {
    const auto isSilent = [](const model::Node& node) { return node.report.silentSince.has_value(); };
    return !snapshot.nodes.empty() && (std::ranges::any_of(snapshot.nodes, &model::Node::answers) ||
                                       std::ranges::all_of(snapshot.nodes, isSilent));
}

} // namespace

LiveCluster::LiveCluster(std::stop_token closing, std::function<void()> onUpdate,
                         std::function<void(const SentBatch&)> onSent)
    : closing_(std::move(closing)), onUpdate_(std::move(onUpdate)), observer_(observerFor(std::move(onSent))) {
    // Jobs mostly wait for nodes, and one must never have to wait for another.
    jobs_.setMaxThreadCount(32);
}

LiveCluster::~LiveCluster() {
    // A kept lab will be opened again, so a migration in it gets the time to close its open slots.
    constexpr int keptLabGraceMs = 15'000;
    if (jobs_.waitForDone(isKeptLab_ ? keptLabGraceMs : 0)) {
        return;
    }
    // A job that waits for a node returns once the node is gone.
    if (auto* lab = dynamic_cast<lab::Lab*>(cluster_.get())) {
        lab->shutDown();
    }
    jobs_.waitForDone();
}

template <typename Kind>
Kind& LiveCluster::makeCluster() {
    auto cluster = std::make_unique<Kind>([this](const model::SnapshotPtr& snapshot, const model::Moment& moment) {
        // A snapshot that has not been drawn yet is replaced, but no moment is dropped.
        const std::scoped_lock lock(updateMutex_);
        update_.moments.push_back(moment);
        if (!std::exchange(update_.snapshot, snapshot)) {
            onUpdate_();
        }
    });
    Kind& made = *cluster;
    cluster_ = std::move(cluster);
    return made;
}

Result<model::CommandTable> LiveCluster::startLab(const lab::Options& options) {
    auto& lab = makeCluster<lab::Lab>();
    isKeptLab_ = !options.folder.isEmpty();
    auto started = lab.start(options, closing_, observer_);
    // A kept lab may have been left broken, and must open all the same.
    if (started && !lab.wasReopened()) {
        started = lab.awaitReady(closing_);
    }
    if (!started) {
        lab.shutDown();
        return started.failure();
    }

    const model::SnapshotPtr snapshot = lab.snapshot();
    auto table = jobs::fetchCommandTable(*lab.session(), *snapshot);
    const auto dead = std::ranges::find(snapshot->nodes, model::Process::Died, &model::Node::process);
    if (!table && dead != snapshot->nodes.end()) {
        return model::fail(Tr::tr("%1 could not start. %2").arg(dead->name, dead->causeOfDeath.text()));
    }
    if (table) {
        consoleClient_ = std::make_unique<jobs::RoutedClient>(lab.session(), lab.watch(), *table);
    }
    return table;
}

Result<model::CommandTable> LiveCluster::attach(const client::Target& target, const QString& recordTo) {
    // After this long the window opens anyway, and shows the nodes as they answer.
    constexpr std::chrono::seconds firstAnswerTimeout{5};
    auto& attachment = makeCluster<jobs::Attachment>();
    attachment.shareNames();
    attachment.allowStandalone();
    attachment.recordTo(recordTo);
    TRY(attachment.open(target, closing_));
    attachment.watch().waitUntil(oneAnswersOrAllAreSilent, firstAnswerTimeout, closing_, jobs::Watch::Answers::Any);

    auto session = attachment.session();
    session->stopOn(closing_);
    // The account may not be allowed to send COMMAND.
    const auto fetched = jobs::fetchCommandTable(*session, *attachment.snapshot());
    const model::CommandTable& table = fetched ? *fetched : model::CommandTable::builtIn();
    consoleClient_ = std::make_unique<jobs::RoutedClient>(std::move(session), attachment.watch(), table);
    return table;
}

LiveCluster::Update LiveCluster::takeUpdate() {
    const std::scoped_lock lock(updateMutex_);
    return std::exchange(update_, {});
}

std::stop_source LiveCluster::startJob(QObject* receiver, std::function<void(const JobContext&)> job) {
    std::stop_source stop;
    jobs_.start([this, stop, post = postTo(receiver, closing_), job = std::move(job)] {
        const std::stop_callback onClosing(closing_, [&stop] { stop.request_stop(); });
        job({*cluster_, stop.get_token(), observer_, *consoleClient_, post});
    });
    return stop;
}

} // namespace state
