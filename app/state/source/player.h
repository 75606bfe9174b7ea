// Decides which moment the window shows: the live one, or one of the recording, standing still or playing.
// While messages are on show, even the live view falls behind for a few seconds to draw them, and then catches up.
#pragma once

#include "model/recording/animation_clock.h"
#include "model/recording/recording.h"

#include <QElapsedTimer>
#include <QTimer>

namespace state {

class Player : public QObject, public model::AnimationClock {
    Q_OBJECT

public:
    enum class Mode { Live, Paused, Playing };

    Player();

    /// Starts over, live and empty, or at the beginning of a recording to which nothing will be added.
    void reset();
    void load(model::Recording recording);
    /// Adds what the watch has seen since the last call.
    void append(model::SnapshotPtr live, std::vector<model::Moment> moments, const model::Provenance& provenance);

    Mode mode() const { return mode_; }
    bool canGoLive() const { return !isComplete_; }
    const model::Recording& recording() const { return recording_; }
    /// It is live, and has not fallen behind.
    bool showsPresent() const { return mode_ == Mode::Live && !isBehind_; }
    const model::SnapshotPtr& snapshot() const { return showsPresent() ? liveSnapshot_ : playhead_.snapshot(); }
    const model::History& history() const { return showsPresent() ? recording_.history() : playhead_.history(); }
    model::Time time() const override { return showsPresent() ? model::Clock::now() : playback_.time(); }
    bool isRunning() const override { return mode_ != Mode::Paused; }
    std::optional<model::Flight> flight() const override;
    model::Events recentEvents(model::Clock::duration span) const override;

    /// These pause too.
    void seek(model::Time time);
    void step(bool forward);
    void togglePlaying();
    double speed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speed; }
    void goLive();
    /// Whether the view on show draws messages. Only then is time stretched for them.
    void setShowsMessages(bool showsMessages);
    bool stopsAtSteps() const { return stopsAtSteps_; }
    void setStopsAtSteps(bool stops) { stopsAtSteps_ = stops; }
    /// Plays, and pauses at the next step.
    void playOneStep();
    /// Plays as if this much time had passed. From then on it moves only through this call.
    void playFrame(model::Clock::duration elapsed);

Q_SIGNALS:
    /// The snapshot or the history on show has changed.
    void snapshotChanged();
    /// The time on show, the mode or the recording's length has changed.
    void timeChanged();

private:
    void show(Mode mode, bool isBehind = false);
    void advance(model::Clock::duration elapsed);

    model::Recording recording_;
    /// The recording came from a file, so there is no live cluster to return to.
    bool isComplete_ = false;
    model::SnapshotPtr liveSnapshot_ = std::make_shared<model::Snapshot>();
    model::Playhead playhead_;
    Mode mode_ = Mode::Live;
    model::Playback playback_;
    bool isBehind_ = false;
    bool showsMessages_ = false;
    bool stopsAtSteps_ = false;
    bool playsOneStep_ = false;
    bool isFrameByFrame_ = false;
    double speed_ = 1;
    QTimer frames_;
    QElapsedTimer sinceFrame_;
};

} // namespace state
