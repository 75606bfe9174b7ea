// How fast a migration goes. The user's thread sets it at any time, and the migration's thread reads it.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace jobs {

class Pace {
public:
    static constexpr double stepByStep = 0;
    static constexpr double fullSpeed = 1e9;

    void setSlotsPerSecond(double rate);
    /// Lets one step through, when going step by step.
    void allowStep();
    /// A pause takes hold once the open slots are closed.
    void setPaused(bool paused);

    double slotsPerSecond() const;
    bool isStepByStep() const;
    bool isFullSpeed() const;
    bool isPaused() const;
    void awaitResumption(const std::stop_token& stop);

    /// How many slots to open at once.
    std::size_t batchSize() const;
    /// Waits until a step worth this many slots is due. Once a stop is requested, every step is due.
    void awaitStep(double slots, const std::stop_token& stop);

private:
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    double rate_ = fullSpeed;
    bool stepAllowed_ = false;
    bool isPaused_ = false;
    std::chrono::steady_clock::time_point lastStep_{};
};

} // namespace jobs
