#include "state/source/player.h"

namespace state {

Player::Player() {
    frames_.setInterval(16); // sixty frames a second
    frames_.callOnTimeout(this, &Player::advance);
}

void Player::reset() {
    recording_ = {};
    isComplete_ = false;
    liveSnapshot_ = std::make_shared<model::Snapshot>();
    playhead_ = {};
    show(Mode::Live, {});
    Q_EMIT snapshotChanged();
}

void Player::load(model::Recording recording) {
    reset();
    recording_ = std::move(recording);
    isComplete_ = true;
    seek(recording_.begin());
}

void Player::append(model::SnapshotPtr live, std::vector<model::Moment> moments, const model::Provenance& provenance) {
    recording_.provenance = provenance;
    liveSnapshot_ = std::move(live);
    for (model::Moment& moment : moments) {
        recording_.add(std::move(moment));
    }
    recording_.forgetOldest();
    if (mode_ == Mode::Live) {
        Q_EMIT snapshotChanged();
    }
    show(mode_, cursor_);
}

model::Events Player::recentEvents(model::Clock::duration span) const {
    const model::Time now = time();
    return recording_.eventsBetween(now - span, now);
}

void Player::seek(model::Time time) {
    if (!recording_.isEmpty()) {
        show(Mode::Paused, time);
    }
}

void Player::step(bool forward) {
    if (const auto stop = forward ? recording_.nextStop(time()) : recording_.previousStop(time())) {
        seek(*stop);
    }
}

void Player::togglePlaying() {
    if (mode_ != Mode::Paused) {
        seek(time());
        return;
    }
    sinceFrame_.start();
    show(Mode::Playing, isComplete_ && cursor_ == recording_.end() ? recording_.begin() : cursor_);
}

void Player::goLive() {
    if (!isComplete_) {
        show(Mode::Live, {});
    }
}

void Player::advance() {
    const std::chrono::duration<double, std::milli> played(static_cast<double>(sinceFrame_.restart()) * speed_);
    const model::Time next = cursor_ + std::chrono::round<model::Clock::duration>(played);
    if (next >= recording_.end() && isComplete_) {
        show(Mode::Paused, next);
    } else if (next >= recording_.end() && speed_ > 1) {
        show(Mode::Live, next);
    } else {
        show(Mode::Playing, next);
    }
}

void Player::show(Mode mode, model::Time time) {
    const model::SnapshotPtr before = snapshot();
    const model::Time from = cursor_;
    mode_ = mode;
    if (mode == Mode::Playing && !frames_.isActive()) {
        frames_.start();
    } else if (mode != Mode::Playing) {
        frames_.stop();
    }
    if (mode != Mode::Live) {
        cursor_ = std::clamp(time, recording_.begin(), recording_.end());
        playhead_.seek(recording_, cursor_);
    }
    if (snapshot() != before || cursor_ < from || !recording_.eventsBetween(from, cursor_).empty()) {
        Q_EMIT snapshotChanged();
    }
    Q_EMIT timeChanged();
}

} // namespace state
