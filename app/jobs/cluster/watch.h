// Polls every node, and publishes snapshots and events. A silent node delays none of the others.
#pragma once

#include "client/session.h"
#include "jobs/cluster/probe.h"
#include "model/recording/event_finder.h"

#include <condition_variable>
#include <stop_token>

class QTimer;

namespace jobs {

class Watch {
public:
    /// Called on the watch's thread, with the events that led to this snapshot.
    using Listener = std::function<void(const model::SnapshotPtr&, const model::Events&)>;
    using Condition = std::function<bool(const model::Snapshot&)>;

    /// `Fast` is for labs. `Slow` is for production: it polls every few seconds, and a silent node ever less often.
    /// `MembersOnly` is as slow, and reads no slots.
    enum class PollRate { Fast, Slow, MembersOnly };
    enum class Answers { Fresh, Any };

    Watch(std::unique_ptr<client::Session> session, PollRate pollRate, Listener listener);
    ~Watch();
    Q_DISABLE_COPY_MOVE(Watch)

    void setMembers(std::vector<model::Member> members);
    /// The replicas whose slots are being looked at.
    void setOpenReplicas(std::set<model::NodeId> replicas);
    /// Has every node asked once more for what it has refused.
    void forgetRefusals();
    /// Puts an event of our own making into the stream.
    void announce(model::Event event);

    model::SnapshotPtr latest() const;
    /// The first snapshot that meets the condition, or null if none came. Fresh answers are those to questions asked
    /// after this call.
    model::SnapshotPtr waitUntil(const Condition& condition, model::Clock::duration timeout,
                                 const std::stop_token& stop = {}, Answers answers = Answers::Fresh);
    model::SnapshotPtr fresh(model::Clock::duration timeout, const std::stop_token& stop = {}) {
        return waitUntil([](const auto&) { return true; }, timeout, stop);
    }

private:
    struct Watched {
        model::Member member;
        model::Time changedAt;
        Probe probe;
        bool hasNewAddress = false;
    };

    void tick();
    bool isDue(const Watched& watched, model::Time now) const;
    model::Clock::duration silenceTimeout(const Watched& watched) const;
    void ask(const model::NodeId& id, model::Commands commands);
    void publishSoon();
    void publish();
    std::chrono::milliseconds interval(model::Time now) const;

    PollRate pollRate_;
    Listener listener_;
    mutable std::mutex mutex_;
    std::condition_variable_any published_;
    model::SnapshotPtr latest_ = std::make_shared<model::Snapshot>();
    std::atomic<int> waiters_ = 0;

    // Touched on the watch's thread only.
    std::map<model::NodeId, Watched> watched_;
    std::set<model::NodeId> openReplicas_;
    model::EventFinder eventFinder_;
    std::unique_ptr<client::Session> session_;
    QTimer* ticker_ = nullptr;
    QTimer* publisher_ = nullptr;
    client::Loop loop_{u"watch"_s, client::Loop::Priority::Low};
};

} // namespace jobs
