#include "widgets/network/lane_picture.h"

#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

#include <ranges>

namespace widgets {
namespace {

// In lines of text.
constexpr double marksHeight = 1.3;
constexpr double axisHeight = 1.2;
constexpr double summaryHeight = 1.1;
constexpr double minLaneHeight = 1.3;
constexpr double fullLaneHeight = 2.6;
constexpr double maxLaneHeight = 4.2;

} // namespace

LanePicture::LanePicture(const model::Lanes& lanes, const QRectF& area, const QFont& font)
    : lanes_(lanes), area_(area), font_(font), unit_(QFontMetricsF(font).height()) {
    double labelWidth = 0;
    for (const model::Lane& lane : lanes.lanes) {
        labelWidth = std::max(labelWidth, QFontMetricsF(boldFont(font)).horizontalAdvance(lane.label));
    }
    plot_ = area.adjusted(std::min(labelWidth + 0.8 * unit_, area.width() / 5), marksHeight * unit_, 0,
                          -axisHeight * unit_);
    shown_ =
        std::min(lanes.lanes.size(), static_cast<std::size_t>(std::max(1.0, plot_.height() / (minLaneHeight * unit_))));
    laneHeight_ = std::min(plot_.height() / std::max(1.0, static_cast<double>(shown_)), maxLaneHeight * unit_);
    hasSummaries_ = laneHeight_ >= (fullLaneHeight - 0.1) * unit_;
    plot_.setHeight(laneHeight_ * static_cast<double>(shown_));
}

double LanePicture::heightFor(std::size_t lanes, const QFont& font) {
    return QFontMetricsF(font).height() * (marksHeight + axisHeight + fullLaneHeight * static_cast<double>(lanes));
}

double LanePicture::xOf(model::Time time) const {
    return plot_.left() + plot_.width() * std::clamp(lanes_.range.shareAt(time), 0.0, 1.0);
}

QRectF LanePicture::barOf(std::size_t lane) const {
    const double gap = laneHeight_ / 12;
    return {plot_.left(), plot_.top() + laneHeight_ * static_cast<double>(lane) + gap, plot_.width(),
            laneHeight_ - 2 * gap - (hasSummaries_ ? summaryHeight * unit_ : 0)};
}

std::optional<std::pair<std::size_t, model::Time>> LanePicture::momentAt(QPointF point) const {
    if (shown_ == 0 || !plot_.contains(point)) {
        return std::nullopt;
    }
    return std::pair(std::min(static_cast<std::size_t>((point.y() - plot_.top()) / laneHeight_), shown_ - 1),
                     lanes_.range.timeAt((point.x() - plot_.left()) / plot_.width()));
}

void LanePicture::paint(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    paintAxis(painter);
    paintMarks(painter);
    for (std::size_t index = 0; index < shown_; ++index) {
        paintLane(painter, index);
    }
}

void LanePicture::paintCursor(QPainter& painter, model::Time time, std::optional<std::size_t> lane) const {
    if (time >= lanes_.range.from && time <= lanes_.range.to && lane.value_or(0) < shown_) {
        const QRectF across = lane ? barOf(*lane).adjusted(0, -3, 0, 3) : plot_;
        painter.fillRect(QRectF(xOf(time) - 1.5, across.top(), 3, across.height()), theme().accent);
    }
}

void LanePicture::paintAxis(QPainter& painter) const {
    painter.setFont(smallFont(font_));
    const double labelWidth = painter.fontMetrics().horizontalAdvance(lanes_.timeText(lanes_.range.to)) + 2 * unit_;
    const double seconds = std::chrono::duration<double>(lanes_.range.length()).count();
    constexpr std::array steps{1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800};
    const auto* fits =
        std::ranges::find_if(steps, [&](int each) { return plot_.width() * each / seconds >= labelWidth; });
    const model::Clock::duration step = fits == steps.end() ? lanes_.range.length() : std::chrono::seconds(*fits);
    const QRectF labels(plot_.left(), plot_.bottom(), plot_.width(), axisHeight * unit_);
    for (model::Time tick = lanes_.origin + (lanes_.range.from - lanes_.origin) / step * step; tick <= lanes_.range.to;
         tick += step) {
        if (tick < lanes_.range.from) {
            continue;
        }
        painter.fillRect(QRectF(std::floor(xOf(tick)), plot_.bottom(), 1, unit_ / 4), theme().muted);
        const QString text = lanes_.timeText(tick);
        const double width = painter.fontMetrics().horizontalAdvance(text) + 2;
        const double left = std::max(area_.left(), xOf(tick) - width / 2);
        if (left + width <= area_.right() + unit_ / 2) {
            paintText(painter, {left, labels.top() + unit_ / 4, width, unit_}, Qt::AlignCenter, text, theme().muted);
        }
    }
    if (shown_ < lanes_.lanes.size()) {
        paintText(painter, {area_.left(), labels.top(), plot_.left() - area_.left(), labels.height()}, Qt::AlignVCenter,
                  u"+%1"_s.arg(lanes_.lanes.size() - shown_), theme().muted);
    }
}

void LanePicture::paintMarks(QPainter& painter) const {
    painter.setFont(boldFont(smallFont(font_)));
    // The latest marks get the labels, as far as there is room.
    std::vector<double> centres;
    std::vector<double> widths;
    double room = plot_.width();
    for (const model::Lanes::Mark& mark : lanes_.marks | std::views::reverse) {
        const double width = painter.fontMetrics().horizontalAdvance(mark.label) + unit_;
        room -= width;
        if (room > 0) {
            centres.insert(centres.begin(), xOf(mark.at));
            widths.insert(widths.begin(), width);
        }
    }
    centres = spreadApart(centres, widths, plot_.left(), plot_.right());
    const std::size_t unlabelled = lanes_.marks.size() - centres.size();
    for (std::size_t index = 0; index < lanes_.marks.size(); ++index) {
        const model::Lanes::Mark& mark = lanes_.marks[index];
        const QColor colour = mark.isFault ? theme().bad : theme().good;
        const QPointF top(xOf(mark.at), plot_.top());
        painter.setPen(QPen(colour, unit_ / 12, Qt::DashLine));
        painter.drawLine(top, QPointF(top.x(), plot_.bottom()));
        if (index >= unlabelled) {
            const double width = widths[index - unlabelled];
            const QRectF box(centres[index - unlabelled] - width / 2, area_.top(), width, unit_);
            painter.setPen(QPen(colour, unit_ / 12));
            painter.drawLine(top, QPointF(std::clamp(top.x(), box.left() + unit_ / 2, box.right() - unit_ / 2 + 0.01),
                                          box.bottom()));
            paintText(painter, box, Qt::AlignCenter, mark.label, colour);
        }
    }
}

void LanePicture::paintLane(QPainter& painter, std::size_t index) const {
    const model::Lane& lane = lanes_.lanes[index];
    const QRectF bar = barOf(index);
    painter.setFont(boldFont(font_));
    paintText(painter, {area_.left(), bar.center().y() - unit_ / 2, bar.left() - area_.left() - unit_ / 3, unit_},
              Qt::AlignVCenter, lane.label, theme().text);
    painter.fillRect(bar, withAlpha(theme().base, 0.7));
    for (const model::Lane::Span& span : lane.spans) {
        paintSpan(painter, span, bar);
    }
    // Redirects hang from the top, and errors stand on the bottom.
    const double tick = std::min(bar.height() / 5, unit_ / 2);
    for (const model::Time time : lane.redirects) {
        painter.fillRect(QRectF(xOf(time) - 1.5, bar.top(), 3, tick), theme().moving);
    }
    for (const model::Time time : lane.errors) {
        painter.fillRect(QRectF(xOf(time) - 1.5, bar.bottom() - tick, 3, tick), theme().text);
    }
    if (hasSummaries_) {
        painter.setFont(smallFont(font_));
        const double width = std::min(painter.fontMetrics().horizontalAdvance(lane.summary) + 4.0, bar.width());
        const QRectF line(bar.left(), bar.bottom() + 1, width, summaryHeight * unit_);
        painter.fillRect(line, theme().panel);
        paintText(painter, line, Qt::AlignVCenter, lane.summary, theme().muted);
    }
}

void LanePicture::paintSpan(QPainter& painter, const model::Lane::Span& span, const QRectF& bar) const {
    const QColor colour =
        std::array{withAlpha(theme().good, 0.4), theme().warning, theme().bad}.at(static_cast<std::size_t>(span.tone));
    const double left = xOf(span.range.from);
    const QRectF box(left, bar.top(), std::max(xOf(span.range.to) - left, 2.0), bar.height());
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 3, 3);
    painter.setFont(boldFont(bar.height() > 1.2 * unit_ ? font_ : smallFont(font_)));
    const auto label = std::ranges::find_if(span.labels, [&](const QString& text) {
        return painter.fontMetrics().horizontalAdvance(text) + 4 <= box.width();
    });
    if (label != span.labels.end()) {
        paintText(painter, box.adjusted(0, -unit_, 0, unit_), Qt::AlignCenter, *label, textColourOn(colour));
    }
}

} // namespace widgets
