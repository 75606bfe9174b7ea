#include "lab/bus_log.h"

namespace lab {

using namespace std::chrono_literals;

bool BusLog::countRoutine(std::size_t bytes, model::Time now) {
    const std::scoped_lock lock(mutex_);
    if (now - secondBegan_ >= 1s) {
        lastSecond_ = std::exchange(thisSecond_, {});
        secondBegan_ = now;
    }
    thisSecond_.bytes += bytes;
    // An odd stride takes pings and pongs alike.
    return ++thisSecond_.frames % (lastSecond_.frames / mostPingsPerSecond | 1) == 0;
}

void BusLog::note(const Tap::Passage& passage) {
    const model::Time now = model::Clock::now();
    const bool routine = model::Frame::isRoutine(passage.frame);
    if (routine && !countRoutine(passage.frame.size(), now)) {
        return;
    }
    const model::SnapshotPtr snapshot = watch_.latest();
    const model::Node* from = snapshot->find(model::Endpoint{"127.0.0.1", passage.from});
    const model::Node* to = snapshot->find(model::Endpoint{"127.0.0.1", passage.to});
    if (!from || !to) {
        return;
    }
    model::Event event{model::Event::Kind::Message, now, *from, *to};
    event.frame = std::make_shared<const model::Frame>(model::Frame::of(passage.frame, passage.dropped, passage.delay));
    if (!routine) {
        watch_.announce(std::move(event));
        return;
    }
    const std::scoped_lock lock(mutex_);
    pings_.push_back(std::move(event));
    while (now - pings_.front().at > 1s || pings_.size() > 2 * mostPingsPerSecond) {
        pings_.pop_front();
    }
}

model::Events BusLog::recentPings() const {
    const std::scoped_lock lock(mutex_);
    return {pings_.begin(), pings_.end()};
}

BusLog::Heartbeat BusLog::heartbeat() const {
    const std::scoped_lock lock(mutex_);
    return model::Clock::now() - secondBegan_ < 2s ? lastSecond_ : Heartbeat();
}

} // namespace lab
