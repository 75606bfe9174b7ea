// Moves through a recording as real time passes. A message crosses loopback in microseconds, so playback can stretch
// time: it stands still just before each burst while the messages are drawn on their way. Their effects, which the
// recording has later, then show only once they have arrived.
#pragma once

#include "model/recording/recording.h"

namespace model {

/// A burst of messages on its way.
struct Flight {
    const Burst* burst;
    /// From 0 when they leave to 1 when they arrive.
    double progress;
};

class Playback {
public:
    /// Long enough to read a message's label.
    static constexpr std::chrono::milliseconds flightTime{900};

    struct Options {
        double speed = 1;
        /// With none, time is not stretched.
        std::optional<double> flightSpeed{};
        bool stopsAtSteps = false;
    };

    Time time() const { return time_; }
    /// The burst that is on its way, or that has arrived at this very time.
    std::optional<Flight> flight(const Recording& recording) const;

    void seek(Time time);
    /// False if it has come to a step at which it is to stop.
    bool advance(const Recording& recording, Clock::duration elapsed, const Options& options);

private:
    Time time_{};
    std::optional<double> progress_;
};

} // namespace model
