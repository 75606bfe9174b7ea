#include "widgets/network/timeline.h"

#include "model/base/text.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace widgets {
namespace {

using namespace std::chrono_literals;
using model::Event;
using Milestone = model::Recording::Milestone;
using enum Event::Kind;

constexpr int trackMargin = 10;
constexpr int trackRowHeight = 18;

QColor markColourOf(Event::Kind kind) {
    const auto isAmong = [kind](std::initializer_list<Event::Kind> kinds) {
        return std::ranges::count(kinds, kind) > 0;
    };
    const Theme& colours = theme();
    if (isAmong(
            {Killed, Died, Frozen, Isolated, Split, Cut, CutOneWay, Failed, KeysLost, WritesLost, RecordingStopped})) {
        return colours.bad;
    }
    if (isAmong({Suspected, Delayed})) {
        return colours.warning;
    }
    if (isAmong({Ready, Revived, Healed, Promoted, SlotsServed})) {
        return colours.good;
    }
    return isAmong({MoveStarted, MoveFinished}) ? colours.moving : colours.accent;
}

} // namespace

Timeline::Timeline(const model::Recording& recording) : recording_(recording) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleDescription(
        tr("The arrow keys move by a tenth of a second, and Page Up and Page Down by ten seconds."));
}

void Timeline::present(model::Time time) {
    time_ = time;
    const auto next = std::ranges::upper_bound(recording_.milestones(), time, {}, &Milestone::at);
    setAccessibleName(next == recording_.milestones().begin() ? QString() : model::describe(std::prev(next)->event));
    update();
}

QSize Timeline::sizeHint() const {
    return {200, 2 * QFontMetrics(smallFont(font())).height() + trackRowHeight + 10};
}

std::vector<Timeline::Placed> Timeline::place() const {
    const QFontMetrics metrics(smallFont(font()));
    const auto& all = recording_.milestones();
    const auto widthOf = [&](const Milestone& each) {
        return std::clamp(metrics.horizontalAdvance(model::describe(each.event)), 56, 220) + 18;
    };
    // Up to two future events are shown, and then as many past events as fit.
    auto first = std::ranges::upper_bound(all, time_, {}, &Milestone::at);
    first += std::min<std::ptrdiff_t>(2, all.end() - first);
    for (int available = width() - 2 * trackMargin; first != all.begin() && widthOf(*std::prev(first)) <= available;) {
        available -= widthOf(*--first);
    }
    std::vector<Placed> placed;
    for (int left = trackMargin; first != all.end() && left + widthOf(*first) <= width() - trackMargin;
         left += widthOf(*first++)) {
        placed.push_back({&*first, QRect(left, 5, widthOf(*first), 2 * metrics.height())});
    }
    return placed;
}

QRectF Timeline::track() const {
    return {trackMargin, height() - trackRowHeight / 2.0 - 4, width() - 2.0 * trackMargin, 4};
}

double Timeline::positionOf(model::Time time) const {
    const std::chrono::duration<double> length =
        std::max<model::Clock::duration>(recording_.end() - recording_.begin(), 1ms);
    return track().left() + track().width() * std::clamp((time - recording_.begin()) / length, 0.0, 1.0);
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const auto& [shown, rect] : place()) {
        if (rect.contains(help->pos()) && !shown->event.detail.isEmpty()) {
            QToolTip::showText(help->globalPos(), u"<p>%1</p>"_s.arg(shown->event.detail.text().toHtmlEscaped()), this,
                               rect);
        }
    }
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    isScrubbing_ = event->position().y() > height() - trackRowHeight - 4;
    mouseMoveEvent(event);
    for (const auto& [milestone, rect] : isScrubbing_ ? std::vector<Placed>() : place()) {
        if (rect.contains(event->pos())) {
            Q_EMIT seekRequested(milestone->at);
        }
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (isScrubbing_) {
        const double share = std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0);
        Q_EMIT seekRequested(recording_.begin() + std::chrono::round<model::Clock::duration>(
                                                      (recording_.end() - recording_.begin()) * share));
    }
}

void Timeline::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    Q_EMIT seekRequested(time_ - 100ms * event->angleDelta().y() / notch);
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const std::map<int, model::Time> targets{{Qt::Key_Left, time_ - 100ms},      {Qt::Key_Right, time_ + 100ms},
                                             {Qt::Key_PageUp, time_ - 10s},      {Qt::Key_PageDown, time_ + 10s},
                                             {Qt::Key_Home, recording_.begin()}, {Qt::Key_End, recording_.end()}};
    if (const auto target = targets.find(event->key()); target != targets.end()) {
        Q_EMIT seekRequested(target->second);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect());
    paintNames(painter);
    paintTrack(painter);
}

void Timeline::paintNames(QPainter& painter) const {
    painter.setFont(smallFont(font()));
    for (const auto& [milestone, rect] : place()) {
        const QRect lower = rect.adjusted(0, rect.height() / 2, 0, 0);
        painter.setOpacity(milestone->at <= time_ ? 1 : 0.45);
        painter.setPen(theme().text);
        painter.drawText(
            rect, Qt::AlignTop,
            painter.fontMetrics().elidedText(model::describe(milestone->event), Qt::ElideMiddle, rect.width() - 12));
        painter.setPen(theme().muted);
        painter.drawText(lower.adjusted(13, 0, 0, 0), Qt::AlignVCenter,
                         model::formatClock(milestone->at - recording_.origin()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(markColourOf(milestone->event.kind));
        painter.drawEllipse(QPointF(lower.left() + 4, QRectF(lower).center().y()), 4, 4);
    }
    painter.setOpacity(1);
}

void Timeline::paintTrack(QPainter& painter) const {
    const QRectF bar = track();
    painter.fillRect(bar, theme().border);
    painter.fillRect(QRectF(bar.topLeft(), QPointF(positionOf(time_), bar.bottom())), withAlpha(theme().accent, 0.5));
    // One mark for each column of pixels, however many events an hour has.
    const auto& all = recording_.milestones();
    for (auto next = all.begin(); next != all.end();) {
        const double x = std::floor(positionOf(next->at));
        painter.fillRect(QRectF(x - 1, bar.top() - 3, 2, bar.height() + 6), markColourOf(next->event.kind));
        next =
            std::partition_point(next, all.end(), [&](const Milestone& each) { return positionOf(each.at) < x + 1; });
    }
    painter.setPen(QPen(theme().panel, 2));
    painter.setBrush(hasFocus() ? theme().accent : theme().text);
    painter.drawEllipse(QPointF(positionOf(time_), bar.center().y()), 6.5, 6.5);
}

} // namespace widgets
