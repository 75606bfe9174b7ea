#include "widgets/network/timeline.h"

#include "model/base/text.h"
#include "widgets/common/drawing.h"
#include "widgets/common/tool_tip.h"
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
    return isAmong({MoveStarted, MoveFinished, MoveStopped}) ? colours.moving : colours.accent;
}

} // namespace

Timeline::Timeline(const model::Recording& recording) : recording_(recording) {
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleDescription(
        tr("The arrow keys move by a tenth of a second, and Page Up and Page Down by ten seconds."));
}

void Timeline::present(model::Time time, const std::optional<model::TimeRange>& zoom) {
    const bool isNewZoom = std::exchange(zoom_, zoom) != zoom;
    time_ = time;
    const auto next = std::ranges::upper_bound(recording_.milestones(), time, {}, &Milestone::at);
    setAccessibleName(next == recording_.milestones().begin() ? QString() : model::describe(std::prev(next)->event));
    // This is called for every frame, and in a long recording most frames move nothing by as much as a pixel.
    const auto isPixelApart = [this](model::Time one, model::Time other) {
        return std::chrono::abs(one - other) * width() >= range().length();
    };
    const Shown now{time, range(), next - recording_.milestones().begin(), recording_.milestones().size()};
    if (isNewZoom || now.pastMilestones != shown_.pastMilestones || now.milestones != shown_.milestones ||
        isPixelApart(now.time, shown_.time) || isPixelApart(now.range.from, shown_.range.from) ||
        isPixelApart(now.range.to, shown_.range.to)) {
        shown_ = now;
        update();
    }
}

QSize Timeline::sizeHint() const {
    return {200, 2 * QFontMetrics(smallFont(font())).height() + trackRowHeight + 14};
}

model::TimeRange Timeline::range() const {
    return zoom_.value_or(model::TimeRange{recording_.begin(), recording_.end()});
}

std::vector<Timeline::Label> Timeline::layOutLabels() const {
    const QFontMetrics metrics(smallFont(font()));
    const auto& all = recording_.milestones();
    const auto begin = std::ranges::lower_bound(all, range().from, {}, &Milestone::at);
    const auto end = std::ranges::upper_bound(all, range().to, {}, &Milestone::at);
    const auto widthOf = [&](const Milestone& each) -> double {
        return std::clamp(metrics.horizontalAdvance(model::describe(each.event)), 4 * metrics.height(),
                          15 * metrics.height()) +
               metrics.height();
    };
    // From the playback position outwards, for as long as there is room.
    auto first = std::clamp(std::ranges::upper_bound(all, time_, {}, &Milestone::at), begin, end);
    auto last = first;
    for (double room = track().width(); first != begin || last != end;) {
        const bool takesEarlier = last == end || (first != begin && time_ - first[-1].at <= last->at - time_);
        room -= widthOf(takesEarlier ? first[-1] : *last);
        // Labels that lie far from their marks would need lines too flat to follow.
        const double marksWidth = first == last ? 0 : positionOf(last[-1].at) - positionOf(first->at);
        if (room < 0 || (first != last && room + marksWidth < 0.4 * track().width())) {
            break;
        }
        takesEarlier ? --first : ++last;
    }
    std::vector<double> centres;
    std::vector<double> widths;
    for (auto each = first; each != last; ++each) {
        centres.push_back(positionOf(each->at));
        widths.push_back(widthOf(*each));
    }
    std::vector<Label> labels;
    for (const double centre : spreadApart(centres, widths, track().left(), track().right())) {
        const double size = widths[labels.size()];
        labels.push_back({&*first++, {centre - size / 2, 3, size, 2.0 * metrics.height()}});
    }
    return labels;
}

QRectF Timeline::track() const {
    return {trackMargin, height() - trackRowHeight / 2.0 - 4, width() - 2.0 * trackMargin, 4};
}

double Timeline::positionOf(model::Time time) const {
    return track().left() + track().width() * std::clamp(range().shareAt(time), 0.0, 1.0);
}

double Timeline::shareAt(double x) const {
    return std::clamp((x - track().left()) / track().width(), 0.0, 1.0);
}

bool Timeline::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const auto& [shown, rect] : layOutLabels()) {
        if (rect.contains(help->pos()) && !shown->event.detail.isEmpty()) {
            QToolTip::showText(help->globalPos(), plainToolTip(shown->event.detail.text()), this, rect.toRect());
        }
    }
    return true;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    isScrubbing_ = event->position().y() > height() - trackRowHeight - 4;
    mouseMoveEvent(event);
    for (const auto& [milestone, rect] : isScrubbing_ ? std::vector<Label>() : layOutLabels()) {
        if (rect.contains(event->pos())) {
            Q_EMIT seekRequested(milestone->at);
        }
    }
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    if (isScrubbing_) {
        Q_EMIT seekRequested(range().timeAt(shareAt(event->position().x())));
    }
}

void Timeline::wheelEvent(QWheelEvent* event) {
    constexpr int notch = 120;
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const double anchor = shareAt(event->position().x());
        const double factor = std::pow(0.7, event->angleDelta().y() / double{notch});
        const model::TimeRange zoom{std::max(range().timeAt(anchor * (1 - factor)), recording_.begin()),
                                    std::min(range().timeAt(anchor + (1 - anchor) * factor), recording_.end())};
        if (zoom.length() >= 1s) {
            Q_EMIT zoomRequested(zoom.length() < recording_.end() - recording_.begin() ? std::optional(zoom)
                                                                                       : std::nullopt);
        }
        return;
    }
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
    paintLabels(painter);
    paintTrack(painter);
}

void Timeline::paintLabels(QPainter& painter) const {
    painter.setFont(smallFont(font()));
    for (const auto& [milestone, rect] : layOutLabels()) {
        painter.setOpacity(milestone->at <= time_ ? 1 : 0.45);
        paintText(painter, rect.adjusted(4, 0, -4, 0), Qt::AlignHCenter | Qt::AlignTop,
                  model::describe(milestone->event), theme().text);
        paintText(painter, rect, Qt::AlignHCenter | Qt::AlignBottom, recording_.timeOfDay(milestone->at),
                  theme().muted);
        painter.setPen(QPen(markColourOf(milestone->event.kind), 1));
        const QPointF tick(positionOf(milestone->at), track().top() - 3);
        painter.drawLine(QLineF(rect.left() + 6, rect.bottom(), rect.right() - 6, rect.bottom()));
        painter.drawLine(QPointF(std::clamp(tick.x(), rect.left() + 6, rect.right() - 6), rect.bottom()), tick);
    }
    painter.setOpacity(1);
}

void Timeline::paintTrack(QPainter& painter) const {
    const QRectF bar = track();
    painter.fillRect(bar, theme().border);
    painter.fillRect(QRectF(bar.topLeft(), QPointF(positionOf(time_), bar.bottom())), withAlpha(theme().accent, 0.5));
    // One mark for each column of pixels, however many events an hour has.
    const auto& all = recording_.milestones();
    const auto end = std::ranges::upper_bound(all, range().to, {}, &Milestone::at);
    for (auto next = std::ranges::lower_bound(all, range().from, {}, &Milestone::at); next != end;) {
        const double x = std::floor(positionOf(next->at));
        painter.fillRect(QRectF(x - 1, bar.top() - 3, 2, bar.height() + 6), markColourOf(next->event.kind));
        next = std::partition_point(next, end, [&](const Milestone& each) { return positionOf(each.at) < x + 1; });
    }
    painter.setPen(QPen(theme().panel, 2));
    painter.setBrush(hasFocus() ? theme().accent : theme().text);
    painter.drawEllipse(QPointF(positionOf(time_), bar.center().y()), 6.5, 6.5);
}

} // namespace widgets
