#include "ui/cluster/time_bar.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "widgets/network/timeline.h"

#include <QComboBox>

namespace ui {

using state::Player;

TimeBar::TimeBar(Player& player, state::ViewState& view)
    : player_(player), view_(view), back_(makeButton(u"‹"_s, "stepBack")), play_(makeButton({}, "play")),
      forward_(makeButton(u"›"_s, "stepForward")), zoom_(makeButton(tr("Zoom"), "zoomTimeline")),
      steps_(makeButton(tr("Steps"), "stopAtSteps")), live_(makeButton(tr("Live"), "live", "main")),
      timeline_(new widgets::Timeline(player.recording())) {
    const std::tuple<QPushButton*, QString, QKeySequence> hints[] = {
        {back_, tr("Previous event"), Qt::ALT | Qt::Key_Left},
        {forward_, tr("Next event"), Qt::ALT | Qt::Key_Right},
        {play_, tr("Pause or play the timeline"), Qt::CTRL | Qt::Key_P},
        {zoom_, tr("Zoom the timeline to the incident at the cursor"), Qt::ALT | Qt::Key_Z},
        {steps_, tr("Stop at each step"), Qt::ALT | Qt::Key_S},
        {live_, tr("Return to the live cluster"), Qt::ALT | Qt::Key_End}};
    for (const auto& [button, name, keys] : hints) {
        button->setAccessibleName(name);
        button->setToolTip(u"%1 (%2)"_s.arg(name, keys.toString(QKeySequence::NativeText)));
        connect(addAction(name, keys), &QAction::triggered, button, &QPushButton::click);
    }
    zoom_->setCheckable(true);
    steps_->setCheckable(true);
    steps_->setChecked(player.stopsAtSteps());
    timeline_->setObjectName("timeline");
    auto* speed = new QComboBox;
    speed->setObjectName("playSpeed");
    speed->setAccessibleName(tr("Playback speed"));
    for (const double factor : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0}) {
        speed->addItem(tr("%L1×").arg(factor), factor);
    }
    speed->setCurrentIndex(speed->findData(player.speed()));
    play_->setMinimumWidth(
        std::max(fontMetrics().horizontalAdvance(tr("Pause")), fontMetrics().horizontalAdvance(tr("Play"))) + 28);

    auto* controls = new QWidget;
    QVBoxLayout* rows = column(controls, 0, 3);
    rows->addLayout(row({back_, play_, forward_, zoom_}, 3));
    rows->addLayout(row({speed, steps_, live_}, 3));
    QHBoxLayout* layout = row({controls, timeline_});
    layout->setStretchFactor(timeline_, 1);
    setLayout(layout);
    connect(speed, &QComboBox::currentIndexChanged, &player,
            [&player, speed] { player.setSpeed(speed->currentData().toDouble()); });
    connectControls();
}

void TimeBar::connectControls() {
    connect(back_, &QPushButton::clicked, this, [this] { player_.step(false); });
    connect(forward_, &QPushButton::clicked, this, [this] { player_.step(true); });
    connect(play_, &QPushButton::clicked, &player_, &Player::togglePlaying);
    connect(steps_, &QPushButton::toggled, &player_, &Player::setStopsAtSteps);
    connect(live_, &QPushButton::clicked, this, [this] {
        view_.setZoom(std::nullopt);
        player_.goLive();
    });
    connect(zoom_, &QPushButton::clicked, this, [this](bool zooms) {
        view_.setZoom(zooms ? player_.recording().incidentAt(player_.time()) : std::nullopt);
    });
    connect(timeline_, &widgets::Timeline::seekRequested, &player_, &Player::seek);
    connect(timeline_, &widgets::Timeline::zoomRequested, &view_, &state::ViewState::setZoom);
    connect(&view_, &state::ViewState::zoomChanged, this, &TimeBar::present);
    follow(player_, &Player::timeChanged, this, &TimeBar::present);
}

QWidget* TimeBar::timeline() const {
    return timeline_;
}

void TimeBar::present() {
    const model::Time time = player_.time();
    play_->setText(player_.mode() == Player::Mode::Paused ? tr("Play") : tr("Pause"));
    back_->setEnabled(player_.recording().previousStop(time).has_value());
    forward_->setEnabled(player_.recording().nextStop(time).has_value());
    live_->setEnabled(player_.mode() != Player::Mode::Live && player_.canGoLive());
    zoom_->setChecked(view_.zoom().has_value());
    zoom_->setEnabled(view_.zoom() || player_.recording().incidentAt(time));
    timeline_->present(time, view_.zoom());
}

} // namespace ui
