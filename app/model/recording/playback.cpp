#include "model/recording/playback.h"

namespace model {

using namespace std::chrono_literals;

std::optional<Flight> Playback::flight(const Recording& recording) const {
    const Burst* burst = recording.nextBurst(progress_ ? time_ : time_ - 1ns);
    if (!burst || (!progress_ && burst->at != time_)) {
        return std::nullopt;
    }
    return Flight{burst, progress_.value_or(1)};
}

void Playback::seek(Time time) {
    time_ = time;
    progress_.reset();
}

bool Playback::advance(const Recording& recording, Clock::duration elapsed, const Options& options) {
    const Burst* burst = options.flightSpeed ? recording.nextBurst(time_) : nullptr;
    if (burst && progress_) {
        *progress_ += elapsed * *options.flightSpeed / flightTime;
        if (*progress_ < 1) {
            return true;
        }
        seek(burst->at);
        return !options.stopsAtSteps;
    }
    const Time next = std::min(time_ + std::chrono::round<Clock::duration>(elapsed * options.speed), recording.end());
    const auto stop = options.stopsAtSteps ? recording.nextStop(time_) : std::nullopt;
    if (stop && *stop <= next && (!burst || *stop < burst->at)) {
        seek(*stop);
        return false;
    }
    // However fast it plays, each burst gets a frame in which it has not arrived.
    if (burst && burst->at <= next) {
        time_ = burst->at - 1ns;
        progress_ = 0;
    } else {
        seek(next);
    }
    return true;
}

} // namespace model
