#include "jobs/watch.h"

#include "model/agreement.h"

#include <QTimer>

namespace jobs {

using namespace std::chrono_literals;
using model::Clock;

Watch::Watch(const client::Loop& io, client::Directory directory, Listener listener)
    : listener_(std::move(listener)), session_(std::make_unique<client::Session>(io, std::move(directory))) {
    loop_.call([this] {
        ticker_ = new QTimer(loop_.context());
        ticker_->callOnTimeout([this] { tick(); });
        publisher_ = new QTimer(loop_.context());
        publisher_->setSingleShot(true);
        publisher_->callOnTimeout([this] { publish(); });
    });
}

Watch::~Watch() {
    loop_.call([this] {
        ticker_->stop();
        publisher_->stop();
        watched_.clear();
        session_.reset();
    });
}

void Watch::setMembers(std::vector<model::Member> members) {
    loop_.post([this, members = std::move(members)] {
        std::erase_if(watched_, [&](const auto& entry) {
            return std::ranges::count(members, entry.first, &model::Member::id) == 0;
        });
        for (const model::Member& member : members) {
            Watched& watched = watched_[member.id];
            watched.member = member;
            watched.changedAt = Clock::now();
        }
        publish();
        tick();
    });
}

void Watch::setOpenReplicas(std::set<model::NodeId> replicas) {
    loop_.post([this, replicas = std::move(replicas)] { openReplicas_ = replicas; });
}

void Watch::announce(model::Event event) {
    event.at = Clock::now();
    loop_.post([this, event = std::move(event)] { listener_(latest(), {event}); });
}

model::SnapshotPtr Watch::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

model::SnapshotPtr Watch::waitUntil(const Condition& condition, Clock::duration patience, const std::stop_token& stop) {
    const model::Time began = Clock::now();
    const auto isFresh = [began](const model::Node& node) {
        return node.report.silentSince || node.report.askedAt >= began;
    };
    ++waiters_;
    loop_.post([this] { tick(); });
    std::unique_lock lock(mutex_);
    const bool met = published_.wait_for(lock, stop, patience, [&] {
        return latest_->takenAt >= began && std::ranges::all_of(latest_->nodes, isFresh) && condition(*latest_);
    });
    --waiters_;
    return met ? latest_ : nullptr;
}

std::chrono::milliseconds Watch::interval(model::Time now) const {
    // The steps of a failover can follow each other within a tenth of a second, and each should be seen.
    const bool eventful = waiters_ > 0 || std::ranges::any_of(watched_, [now](const auto& entry) {
                              const auto& since = entry.second.probe.report().silentSince;
                              return (since && now - *since < 15s) ||
                                     (entry.second.member.hasNetworkFault() && now - entry.second.changedAt < 15s);
                          });
    // Every answer lists every node, so the cost of a round grows with the square of their number.
    const auto count = std::ssize(watched_);
    return eventful ? std::max(25ms, count * 3ms) : std::max(200ms, count * 5ms);
}

void Watch::tick() {
    const model::Time now = Clock::now();
    for (auto& [id, watched] : watched_) {
        if (!watched.probe.isBusy()) {
            ask(id, watched.probe.begin(now, openReplicas_.contains(id)));
        } else if (watched.probe.noticeSilence(now,
                                               watched.member.process == model::Process::Frozen ? 100ms : 1500ms)) {
            publishSoon();
        }
    }
    ticker_->start(interval(now));
}

void Watch::ask(const model::NodeId& id, model::Commands commands) {
    session_->send(watched_.at(id).member.endpoint, std::move(commands), [this, id](model::Replies replies) {
        loop_.post([this, id, replies = std::make_shared<model::Replies>(std::move(replies))] {
            const auto watched = watched_.find(id);
            if (watched == watched_.end()) {
                return;
            }
            if (model::Commands next = watched->second.probe.absorb(*replies, Clock::now()); !next.empty()) {
                ask(id, std::move(next));
            } else {
                publishSoon();
            }
        });
    });
}

void Watch::publishSoon() {
    if (!publisher_->isActive()) {
        publisher_->start(std::max(10ms, std::ssize(watched_) * 1ms));
    }
}

void Watch::publish() {
    std::vector<model::Node> nodes;
    nodes.reserve(watched_.size());
    for (const auto& [id, watched] : watched_) {
        nodes.push_back({watched.member, watched.probe.report()});
    }
    const auto snapshot = std::make_shared<const model::Snapshot>(model::agree(std::move(nodes), Clock::now()));
    listener_(snapshot, eventFinder_.next(snapshot));
    {
        const std::scoped_lock lock(mutex_);
        latest_ = snapshot;
    }
    published_.notify_all();
}

} // namespace jobs
