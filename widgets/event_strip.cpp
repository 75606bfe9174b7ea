#include "widgets/event_strip.h"

#include "model/text.h"
#include "widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QTime>
#include <QToolTip>

#include <ranges>

namespace widgets {
namespace {

using model::Event;
using enum Event::Kind;

constexpr std::size_t mostShown = 40;
constexpr int margin = 10;

QColor colourOf(Event::Kind kind) {
    const auto isAmong = [kind](std::initializer_list<Event::Kind> kinds) {
        return std::ranges::count(kinds, kind) > 0;
    };
    const Theme& colours = theme();
    return isAmong({Killed, Died, Frozen, Isolated, Failed, KeysLost}) ? colours.bad
           : isAmong({Suspected})                                      ? colours.warning
           : isAmong({Ready, Revived, Healed, Promoted, SlotsServed})  ? colours.good
           : isAmong({MoveStarted, MoveFinished})                      ? colours.moving
                                                                       : colours.accent;
}

} // namespace

void EventStrip::present(const model::History& history) {
    if (history.events().size() < model::History::mostEvents && !history.events().empty()) {
        origin_ = history.events().front().at;
    }
    events_.clear();
    for (const Event& event : history.events() | std::views::reverse) {
        // The fault that caused it is on the strip already.
        if (event.kind != SlotsDark && events_.size() < mostShown) {
            events_.push_back(event);
        }
    }
    setAccessibleName(events_.empty() ? QString() : model::describe(events_.front()));
    update();
}

QSize EventStrip::sizeHint() const {
    return {200, 2 * fontMetrics().height() + 10};
}

std::vector<EventStrip::Placed> EventStrip::place() const {
    const QFontMetrics metrics(smallFont(font()));
    std::vector<Placed> placed;
    int left = width() - margin;
    for (const Event& event : events_) {
        const int wide = std::max(metrics.horizontalAdvance(model::describe(event)), 60) + 20;
        if (left - wide < margin) {
            break;
        }
        left -= wide;
        placed.push_back({&event, QRect(left, 4, wide, height() - 8)});
    }
    for (Placed& each : placed) {
        each.rect.translate(margin - left, 0);
    }
    return placed;
}

bool EventStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    for (const auto& [shown, rect] : place()) {
        if (rect.contains(help->pos()) && !shown->detail.isEmpty()) {
            QToolTip::showText(help->globalPos(), u"<p>%1</p>"_s.arg(shown->detail.toHtmlEscaped()), this, rect);
        }
    }
    return true;
}

void EventStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(font()));
    painter.setPen(colours.border);
    painter.setBrush(colours.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    const int lineY = height() * 7 / 10;
    painter.fillRect(margin, lineY - 1, width() - 2 * margin, 2, colours.border);
    for (const auto& [event, rect] : place()) {
        const auto elapsed = std::chrono::duration_cast<std::chrono::milliseconds>(event->at - origin_).count();
        const QTime time = QTime(0, 0).addMSecs(static_cast<int>(elapsed));
        const QString stamp = time.toString(time.hour() > 0 ? u"h:mm:ss.zzz" : u"m:ss.zzz").chopped(2);
        const QRect stampRect(rect.left(), lineY - 8, painter.fontMetrics().horizontalAdvance(stamp) + 19, 16);
        painter.fillRect(stampRect, colours.panel);
        painter.setPen(colours.text);
        painter.drawText(rect, Qt::AlignTop, model::describe(*event));
        painter.setPen(colours.muted);
        painter.drawText(stampRect.adjusted(14, 0, 0, 0), Qt::AlignVCenter, stamp);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(event->kind));
        painter.drawEllipse(QPointF(rect.left() + 4.5, lineY), 4.5, 4.5);
    }
}

} // namespace widgets
