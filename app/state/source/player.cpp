#include "state/source/player.h"

namespace state {

using namespace std::chrono_literals;

Player::Player() {
    frames_.setInterval(16); // sixty frames a second
    frames_.callOnTimeout(this, [this] { advance(std::chrono::milliseconds(sinceFrame_.restart())); });
}

void Player::reset() {
    recording_ = {};
    isComplete_ = false;
    liveSnapshot_ = std::make_shared<model::Snapshot>();
    playhead_ = {};
    show(Mode::Live);
    Q_EMIT snapshotChanged();
}

void Player::load(model::Recording recording) {
    reset();
    recording_ = std::move(recording);
    isComplete_ = true;
    seek(recording_.begin());
}

void Player::append(model::SnapshotPtr live, std::vector<model::Moment> moments, const model::Provenance& provenance) {
    const bool isFirst = recording_.isEmpty();
    const model::Time formerEnd = recording_.end();
    for (model::Moment& moment : moments) {
        recording_.add(std::move(moment));
    }
    recording_.forgetOldest();
    if (isFirst) {
        // A lab's recording starts when it is ready, some time after it was begun.
        const auto age = std::chrono::round<std::chrono::milliseconds>(model::Clock::now() - recording_.origin());
        recording_.provenance = provenance;
        recording_.provenance.beganAt = QDateTime::currentDateTime().addMSecs(-age.count());
    }
    recording_.provenance.engine = provenance.engine;
    const bool fallsBehind = showsPresent() && showsMessages_ && !isFirst && recording_.nextBurst(formerEnd);
    if (fallsBehind) {
        playback_.seek(formerEnd);
        show(Mode::Live, true);
    }
    liveSnapshot_ = std::move(live);
    if (showsPresent()) {
        Q_EMIT snapshotChanged();
    }
    show(mode_, isBehind_);
}

std::optional<model::Flight> Player::flight() const {
    return showsPresent() ? std::nullopt : playback_.flight(recording_);
}

model::Events Player::recentEvents(model::Clock::duration span) const {
    const model::Time now = time();
    return recording_.eventsBetween(now - span, now);
}

void Player::seek(model::Time time) {
    if (!recording_.isEmpty()) {
        playback_.seek(std::clamp(time, recording_.begin(), recording_.end()));
        show(Mode::Paused);
    }
}

void Player::step(bool forward) {
    if (const auto stop = forward ? recording_.nextStop(time()) : recording_.previousStop(time())) {
        seek(*stop);
    }
}

void Player::togglePlaying() {
    if (showsPresent()) {
        seek(time());
    } else if (mode_ != Mode::Paused) {
        show(Mode::Paused);
    } else {
        if (isComplete_ && playback_.time() == recording_.end()) {
            playback_.seek(recording_.begin());
        }
        show(Mode::Playing);
    }
}

void Player::playOneStep() {
    if (mode_ != Mode::Paused) {
        return;
    }
    if (recording_.nextStop(time())) {
        playsOneStep_ = true;
        show(Mode::Playing);
    } else {
        goLive();
    }
}

void Player::playFrame(model::Clock::duration elapsed) {
    isFrameByFrame_ = true;
    mode_ = Mode::Playing;
    advance(elapsed);
}

void Player::goLive() {
    if (!isComplete_) {
        show(Mode::Live);
    }
}

void Player::setShowsMessages(bool showsMessages) {
    showsMessages_ = showsMessages;
    if (isBehind_ && !showsMessages) {
        goLive();
    }
}

void Player::advance(model::Clock::duration elapsed) {
    // Between bursts, so that a failover's messages leave the live view about three seconds behind.
    constexpr double catchUpSpeed = 3;
    // A steady stream of messages must not keep the live view in the past.
    constexpr auto maxLag = 10s;
    model::Playback::Options options{isBehind_ ? catchUpSpeed : speed_, {}, stopsAtSteps_ || playsOneStep_};
    if (showsMessages_) {
        options.flightSpeed = isBehind_ || isFrameByFrame_ ? 1 : speed_;
    }
    const bool goesOn = playback_.advance(recording_, elapsed, options);
    const bool isAtEnd = playback_.time() >= recording_.end();
    if (!goesOn || (isAtEnd && isComplete_)) {
        show(Mode::Paused);
    } else if ((isAtEnd && options.speed > 1) || (isBehind_ && recording_.end() - playback_.time() > maxLag)) {
        show(Mode::Live);
    } else {
        show(mode_, isBehind_);
    }
}

void Player::show(Mode mode, bool isBehind) {
    const model::SnapshotPtr before = snapshot();
    const model::Time from = playhead_.time();
    mode_ = mode;
    isBehind_ = isBehind;
    playsOneStep_ = playsOneStep_ && mode == Mode::Playing;
    if ((mode != Mode::Playing && !isBehind) || isFrameByFrame_) {
        frames_.stop();
    } else if (!frames_.isActive()) {
        sinceFrame_.start();
        frames_.start();
    }
    if (!showsPresent()) {
        if (playback_.time() < recording_.begin()) {
            playback_.seek(recording_.begin());
        }
        playhead_.seek(recording_, playback_.time());
    }
    const model::Time to = playhead_.time();
    if (snapshot() != before || to < from || !recording_.eventsBetween(from, to).empty()) {
        Q_EMIT snapshotChanged();
    }
    Q_EMIT timeChanged();
}

} // namespace state
