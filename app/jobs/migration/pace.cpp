#include "jobs/migration/pace.h"

#include <algorithm>
#include <utility>

namespace jobs {

void Pace::setSlotsPerSecond(double rate) {
    const std::scoped_lock lock(mutex_);
    rate_ = rate;
    stepAllowed_ = false;
    changed_.notify_all();
}

void Pace::allowStep() {
    const std::scoped_lock lock(mutex_);
    stepAllowed_ = true;
    changed_.notify_all();
}

double Pace::slotsPerSecond() const {
    const std::scoped_lock lock(mutex_);
    return rate_;
}

bool Pace::isStepByStep() const {
    const std::scoped_lock lock(mutex_);
    return rate_ == stepByStep;
}

bool Pace::isFullSpeed() const {
    const std::scoped_lock lock(mutex_);
    return rate_ == fullSpeed;
}

void Pace::setPaused(bool paused) {
    const std::scoped_lock lock(mutex_);
    isPaused_ = paused;
    changed_.notify_all();
}

bool Pace::isPaused() const {
    const std::scoped_lock lock(mutex_);
    return isPaused_;
}

void Pace::awaitResumption(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [this] { return !isPaused_; });
}

std::size_t Pace::batchSize() const {
    constexpr double batchesPerSecond = 16;
    constexpr double maxOpenSlots = 256;
    const std::scoped_lock lock(mutex_);
    return static_cast<std::size_t>(std::clamp(rate_ / batchesPerSecond, 1.0, maxOpenSlots));
}

void Pace::awaitStep(double slots, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    for (bool changed = true; changed && !stop.stop_requested();) {
        const double rate = rate_;
        if (rate == stepByStep) {
            changed_.wait(lock, stop, [&] { return stepAllowed_ || rate_ != rate; });
            changed = !std::exchange(stepAllowed_, false);
        } else {
            const auto due = lastStep_ + std::chrono::duration<double>(slots / rate);
            changed = changed_.wait_until(lock, stop, due, [&] { return rate_ != rate; });
        }
    }
    lastStep_ = std::chrono::steady_clock::now();
}

} // namespace jobs
