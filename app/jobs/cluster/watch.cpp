#include "jobs/cluster/watch.h"

#include "model/topology/agreement.h"

#include <QTimer>

namespace jobs {

using namespace std::chrono_literals;
using model::Clock;

Watch::Watch(std::unique_ptr<client::Session> session, PollRate pollRate, Listener listener)
    : pollRate_(pollRate), listener_(std::move(listener)), session_(std::move(session)) {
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
            const Probe probe(member, pollRate_ == PollRate::MembersOnly ? Probe::Scope::Summary : Probe::Scope::Slots);
            Watched& watched = watched_.try_emplace(member.id, Watched{member, {}, probe}).first->second;
            watched.hasNewAddress |= watched.member.endpoint != member.endpoint;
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

void Watch::forgetRefusals() {
    loop_.post([this] {
        for (auto& [id, watched] : watched_) {
            watched.probe.forgetRefusals();
        }
    });
}

void Watch::announce(model::Event event) {
    event.at = Clock::now();
    loop_.post([this, event = std::move(event)] {
        eventFinder_.noteOwn(event);
        listener_(latest(), {event});
    });
}

model::SnapshotPtr Watch::latest() const {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

model::SnapshotPtr Watch::waitUntil(const Condition& condition, Clock::duration timeout, const std::stop_token& stop,
                                    Answers answers) {
    const model::Time began = answers == Answers::Fresh ? Clock::now() : model::Time();
    // While anyone waits for fresh answers, the nodes are polled faster.
    const int waiterCount = answers == Answers::Fresh ? 1 : 0;
    const auto isFresh = [began](const model::Node& node) {
        return node.report.silentSince || node.report.askedAt >= began;
    };
    waiters_ += waiterCount;
    loop_.post([this] { tick(); });
    std::unique_lock lock(mutex_);
    const bool met = published_.wait_for(lock, stop, timeout, [&] {
        return latest_->takenAt >= began && std::ranges::all_of(latest_->nodes, isFresh) && condition(*latest_);
    });
    waiters_ -= waiterCount;
    return met ? latest_ : nullptr;
}

std::chrono::milliseconds Watch::interval(model::Time now) const {
    // A slow watch only looks this often for nodes that are due.
    if (pollRate_ != PollRate::Fast) {
        return 100ms;
    }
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

bool Watch::isDue(const Watched& watched, model::Time now) const {
    const model::Report& report = watched.probe.report();
    if (pollRate_ == PollRate::Fast || watched.hasNewAddress || (!report.view && !report.silentSince)) {
        return true;
    }
    const auto count = std::ssize(watched_);
    // The pause grows with the square of the nodes, as the cost of a round does. A silent node is retried with backoff.
    Clock::duration pause = std::max<Clock::duration>(2s, count * count * 25us);
    if (report.silentSince) {
        pause = std::clamp<Clock::duration>((now - *report.silentSince) / 3, 500ms, 30s);
    } else if (waiters_ > 0 || report.awaitsRates) {
        pause = 500ms;
    }
    return now - watched.probe.roundBegan() >= pause;
}

Clock::duration Watch::silenceTimeout(const Watched& watched) const {
    // A production node may be far away, or busy with a slow command.
    if (pollRate_ != PollRate::Fast) {
        return 3s;
    }
    // We know that a frozen node will not answer. Any other gets time for a machine that runs the whole lab.
    return watched.member.process == model::Process::Frozen ? 100ms : 1500ms;
}

void Watch::tick() {
    const model::Time now = Clock::now();
    for (auto& [id, watched] : watched_) {
        if (!watched.probe.isBusy() && isDue(watched, now)) {
            watched.hasNewAddress = false;
            ask(id, watched.probe.begin(now, openReplicas_.contains(id)));
        } else if (watched.probe.noticeSilence(now, silenceTimeout(watched))) {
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
            if (model::Commands next = watched->second.probe.takeReplies(*replies, Clock::now()); !next.empty()) {
                ask(id, std::move(next));
            } else {
                publishSoon();
            }
        });
    });
}

void Watch::publishSoon() {
    // The replies of one round arrive close together, and should make one snapshot.
    if (!publisher_->isActive()) {
        publisher_->start(std::max(10ms, std::ssize(watched_) * 1ms));
    }
}

void Watch::publish() {
    std::vector<model::Node> nodes;
    nodes.reserve(watched_.size());
    for (const auto& [id, watched] : watched_) {
        nodes.push_back({watched.member, watched.probe.reportFor(watched.member)});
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
