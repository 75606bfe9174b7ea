#include "widgets/common/drawing.h"

#include "widgets/theme/theme.h"

namespace widgets {

void paintArrow(QPainter& painter, const QLineF& line, const QColor& colour, double width, Qt::PenStyle style) {
    if (line.length() < 1) {
        return;
    }
    const QPointF along = (line.p2() - line.p1()) / line.length();
    const double head = std::min(line.length(), 2.2 * width + 5);
    const QPointF neck = line.p2() - along * head;
    const QPointF aside = QPointF(-along.y(), along.x()) * head * 0.55;
    painter.setPen(QPen(colour, width, style, Qt::FlatCap));
    painter.drawLine(line.p1(), neck + along);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{line.p2(), neck + aside, neck - aside});
}

void paintCross(QPainter& painter, QPointF centre, double half) {
    painter.drawLine(centre + QPointF(-half, -half), centre + QPointF(half, half));
    painter.drawLine(centre + QPointF(-half, half), centre + QPointF(half, -half));
}

void paintText(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text,
               const QColor& colour) {
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment) | Qt::TextDontClip | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, area.width() + 1));
}

QSizeF Pill::size(const QFont& font) const {
    const QFontMetricsF metrics(font);
    return {metrics.horizontalAdvance(text) + metrics.height(), metrics.height() * 1.3};
}

QRectF Pill::rectAt(const QFont& font, QPointF centre, const QRectF& bounds) const {
    QRectF rect({}, size(font).boundedTo(bounds.size()));
    rect.moveCenter(centre);
    rect.moveLeft(std::max(bounds.left(), std::min(rect.left(), bounds.right() - rect.width())));
    rect.moveTop(std::max(bounds.top(), std::min(rect.top(), bounds.bottom() - rect.height())));
    return rect;
}

void Pill::paint(QPainter& painter, const QRectF& rect) const {
    const double border = std::max(1.0, rect.height() / 16);
    painter.setPen(QPen(colour, border));
    painter.setBrush(isFilled ? colour : theme().panel);
    const QRectF inner = rect.adjusted(border / 2, border / 2, -border / 2, -border / 2);
    painter.drawRoundedRect(inner, inner.height() / 2, inner.height() / 2);
    paintText(painter, rect.adjusted(rect.height() / 4, 0, -rect.height() / 4, 0), Qt::AlignCenter, text,
              isFilled ? textColourOn(colour) : theme().text);
}

void NodeDisc::paint(QPainter& painter, QPointF centre, double radius) const {
    const QColor colour = isDown ? theme().bad : familyColour(family);
    const bool isFilled = isPrimary && !isDown;
    painter.save();
    painter.setPen(QPen(colour, std::max(2.0, radius / 8)));
    painter.setBrush(isFilled ? colour : theme().base);
    painter.drawEllipse(centre, radius, radius);
    if (isDown) {
        painter.setPen(QPen(withAlpha(colour, 0.55), std::max(2.0, radius / 6)));
        paintCross(painter, centre, radius * 0.95);
    }
    if (radius >= 7) {
        QFont font = boldFont(painter.font());
        font.setPixelSize(static_cast<int>(radius * (name.size() > 2 ? 0.75 : 1)));
        painter.setFont(font);
        painter.setPen(isFilled ? textColourOn(colour) : theme().text);
        painter.drawText(QRectF(centre, centre), static_cast<int>(Qt::AlignCenter) | Qt::TextDontClip, name);
    }
    painter.restore();
}

std::vector<double> spreadApart(std::vector<double> centres, const std::vector<double>& sizes, double min, double max) {
    // Labels that overlap join in a group, which is centred on where they all want to be.
    struct Group {
        std::size_t count;
        double size;
        double sumOfStarts;

        double start(double min, double max) const {
            return std::max(min, std::min(sumOfStarts / static_cast<double>(count), max - size));
        }
    };
    std::vector<Group> groups;
    for (std::size_t index = 0; index < centres.size(); ++index) {
        Group group{1, sizes[index], centres[index] - sizes[index] / 2};
        for (; !groups.empty() && groups.back().start(min, max) + groups.back().size > group.start(min, max);
             groups.pop_back()) {
            const Group& before = groups.back();
            group = {before.count + group.count, before.size + group.size,
                     before.sumOfStarts + group.sumOfStarts - before.size * static_cast<double>(group.count)};
        }
        groups.push_back(group);
    }
    for (std::size_t index = 0; const Group& group : groups) {
        double start = group.start(min, max);
        for (const std::size_t end = index + group.count; index < end; start += sizes[index++]) {
            centres[index] = start + sizes[index] / 2;
        }
    }
    return centres;
}

} // namespace widgets
