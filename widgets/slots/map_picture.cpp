#include "widgets/slots/map_picture.h"

#include "widgets/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace widgets {
namespace {

using model::Slot;

constexpr double ringRadius = 8;

/// Entries of the colour table after those of the scale.
enum ColourIndex : uchar { NotOwned = ColourScale::steps, Empty, Owner, Open, Moving, Selected };

QList<QRgb> colourTable(int family) {
    QList<QRgb> table = ColourScale::colourTable();
    const Theme& colours = theme();
    return table << colours.base.rgb() << colours.emptySlot.rgb() << familyColour(family).rgb()
                 << colours.moving.darker(140).rgb() << colours.moving.rgb() << colours.text.rgb();
}

/// Returns the ring's radius.
double paintRing(QPainter& painter, const QRectF& cell, const QColor& colour) {
    const double unit = painter.fontMetrics().height();
    const double radius = std::max({ringRadius, unit * 0.55, cell.width()});
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(theme().base, unit / 7 + 2), QPen(colour, unit / 7)}) {
        painter.setPen(pen);
        painter.drawEllipse(cell.center(), radius, radius);
    }
    painter.fillRect(cell.united(QRectF(cell.center() - QPointF(1.5, 1.5), QSizeF(3, 3))), colour);
    return radius;
}

/// A box with a bold title, and as many of its lines as have room. Each is wrapped at the width of the map.
class Callout {
public:
    Callout(const QFont& font, const QString& title, const QStringList& lines, QSizeF available,
            double titleScale = 1) {
        const auto add = [&](const QFont& textFont, const QString& text) {
            const QSizeF size =
                QFontMetricsF(textFont).boundingRect({0, 0, available.width() - 12, 0}, Qt::TextWordWrap, text).size();
            const bool fits = parts_.empty() || box.height() + size.height() <= available.height() - 4;
            if (fits) {
                parts_.push_back({textFont, text, size.height()});
                box.setSize({std::min(std::max(box.width(), size.width() + 14), available.width() - 4),
                             box.height() + size.height()});
            }
            return fits;
        };
        // A long word cannot wrap, so on a narrow map its font gets smaller.
        const QFont titleFont = boldFont(scaledFont(smallFont(font), titleScale));
        const double width =
            QFontMetricsF(titleFont).boundingRect({0, 0, available.width() - 12, 0}, Qt::TextWordWrap, title).width();
        add(scaledFont(titleFont, std::clamp((available.width() - 14) / std::max(width, 1.0), 0.7, 1.0)), title);
        for (auto line = lines.begin(); line != lines.end() && add(smallFont(font), *line); ++line) {
        }
    }

    void paint(QPainter& painter, const QColor& colour) const {
        painter.save();
        painter.setPen(colour);
        painter.setBrush(withAlpha(theme().base, 0.93));
        painter.drawRoundedRect(box, 5, 5);
        for (double top = box.top() + 4; const Part& part : parts_) {
            painter.setFont(part.font);
            painter.drawText(QRectF(box.left() + 4, top, box.width() - 8, part.height),
                             static_cast<int>(Qt::AlignHCenter) | Qt::TextWordWrap, part.text);
            painter.setPen(theme().text);
            top += part.height;
        }
        painter.restore();
    }

    QRectF box{0, 0, 0, 8};

private:
    struct Part {
        QFont font;
        QString text;
        double height;
    };

    std::vector<Part> parts_;
};

} // namespace

MapPicture::MapPicture(MapContent content, QSizeF size) : content_(std::move(content)), size_(size.expandedTo({1, 1})) {
    if (content_.packedCapacity) {
        grid_ = SlotGrid(content_.owned | content_.open, *content_.packedCapacity, size_.width() / size_.height());
    }
}

QRectF MapPicture::wholeMap() const {
    const QSizeF whole = size_ * content_.viewport.zoom();
    const QPointF corner = content_.viewport.visible.topLeft();
    return {QPointF(-corner.x() * whole.width(), -corner.y() * whole.height()), whole};
}

std::optional<QRectF> MapPicture::rectOf(Slot slot) const {
    const auto cell = grid_.cellOf(slot);
    return cell ? std::optional(rectOfCell(*cell)) : std::nullopt;
}

QRectF MapPicture::rectOfCell(QPoint cell) const {
    const QRectF whole = wholeMap();
    const QSizeF size(whole.width() / grid_.size().width(), whole.height() / grid_.size().height());
    return {whole.topLeft() + QPointF(cell.x() * size.width(), cell.y() * size.height()), size};
}

QPointF MapPicture::placeOf(Slot slot) const {
    // For a cell that is out of view, the nearest point on the edge is used.
    const QPointF centre = rectOfCell(grid_.cellOf(slot).value_or(grid_.nextFreeCell())).center();
    return {std::clamp(centre.x(), 0.0, size_.width()), std::clamp(centre.y(), 0.0, size_.height())};
}

std::optional<Slot> MapPicture::slotAt(QPointF point) const {
    for (const MapContent::Marker& marker : content_.markers) {
        const auto rect = rectOf(marker.slot);
        if (rect && rect->width() < ringRadius && QLineF(rect->center(), point).length() <= ringRadius) {
            return marker.slot;
        }
    }
    const QRectF whole = wholeMap();
    const auto along = [](double offset, double length, int cells) {
        return std::clamp(static_cast<int>(offset / length * cells), 0, cells - 1);
    };
    return grid_.slotAt({along(point.x() - whole.left(), whole.width(), grid_.size().width()),
                         along(point.y() - whole.top(), whole.height(), grid_.size().height())});
}

QImage MapPicture::cells() const {
    const auto colourIndexOf = [this](std::size_t slot) -> int {
        if (content_.open[slot]) {
            return Open;
        }
        if (content_.selected[slot]) {
            return Selected;
        }
        if (content_.moving[slot]) {
            return Moving;
        }
        if (!content_.figures) {
            return Owner;
        }
        const std::uint64_t load = (*content_.figures)[slot];
        return load == 0 ? int{Empty} : content_.scale.stepOf(load);
    };
    QImage image(grid_.size(), QImage::Format_Indexed8);
    image.setColorTable(colourTable(content_.family));
    image.fill(NotOwned);
    for (const model::SlotRange& range : wire::toRanges(content_.owned | content_.open)) {
        QPoint cell = *grid_.cellOf(range.first);
        for (std::size_t slot = range.first.index(); slot <= range.last.index(); ++slot) {
            image.scanLine(cell.y())[cell.x()] = static_cast<uchar>(colourIndexOf(slot));
            cell = cell.x() + 1 < image.width() ? cell + QPoint(1, 0) : QPoint(0, cell.y() + 1);
        }
    }
    return image;
}

void MapPicture::paint(QPainter& painter) const {
    painter.drawImage(wholeMap(), cells());
    paintCellBorders(painter);
    if (content_.isDimmed) {
        painter.fillRect(QRectF({}, size_), withAlpha(theme().base, 0.78));
    }
    if (content_.isDimmed && content_.notice.isAlarm) {
        painter.fillRect(QRectF({}, size_), withAlpha(theme().bad, 0.25));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintCellFrames(painter);
    paintMarkersAndNotice(painter);
}

void MapPicture::paintCellBorders(QPainter& painter) const {
    const QRectF whole = wholeMap();
    const QSizeF cell(whole.width() / grid_.size().width(), whole.height() / grid_.size().height());
    if (std::min(cell.width(), cell.height()) < 7) {
        return;
    }
    painter.setPen(withAlpha(theme().base, 0.45));
    for (int column = 1; column < grid_.size().width(); ++column) {
        const double x = whole.left() + column * cell.width();
        painter.drawLine(QLineF(x, 0, x, size_.height()));
    }
    for (int row = 1; row < grid_.size().height(); ++row) {
        const double y = whole.top() + row * cell.height();
        painter.drawLine(QLineF(0, y, size_.width(), y));
    }
}

void MapPicture::paintCellFrames(QPainter& painter) const {
    painter.setBrush(Qt::NoBrush);
    // A few open or selected cells would go unnoticed, so they get a frame.
    for (const auto& [slots, colour] :
         {std::pair(content_.open, theme().moving), std::pair(content_.selected & content_.owned, theme().text)}) {
        if (slots.none() || slots.count() > 4) {
            continue;
        }
        painter.setPen(QPen(colour, 1.5));
        for (const model::SlotRange& range : wire::toRanges(slots)) {
            if (const auto rect = rectOf(range.first)) {
                painter.drawRect(rect->adjusted(-3, -3, 3, 3));
            }
        }
    }
}

void MapPicture::paintMarkersAndNotice(QPainter& painter) const {
    const QRectF map({}, size_);
    const MapContent::Notice& notice = content_.notice;
    if (notice.title.isEmpty() && content_.markers.empty()) {
        return;
    }
    const bool isLarge = notice.isAlarm && size_.width() > 8 * painter.fontMetrics().height();
    Callout noticeBox(painter.font(), notice.title, notice.lines, size_, isLarge ? 1.4 : 1);
    noticeBox.box.moveCenter(map.center());
    if (!content_.isDimmed && content_.owned.any()) {
        // The slots are being served, and at the bottom the notice covers fewer of them.
        noticeBox.box.moveBottom(map.bottom() - 3);
    }
    std::vector<QRectF> taken{notice.title.isEmpty() ? QRectF() : noticeBox.box};
    for (const MapContent::Marker& marker : content_.markers) {
        const auto cell = rectOf(marker.slot);
        if (!cell || !map.contains(cell->center())) {
            continue;
        }
        const QPointF centre = cell->center();
        const QColor colour = marker.isHot ? theme().hot : theme().accent;
        const double radius = paintRing(painter, *cell, colour);

        // The label goes on the side of the ring with more space, beyond any labels that are already there.
        Callout name(painter.font(), marker.title, {marker.detail}, {size_.width(), size_.height() / 2});
        const double away = centre.y() < size_.height() / 2 ? 1 : -1;
        QRectF& box = name.box;
        box.moveCenter({qBound(box.width() / 2 + 2, centre.x(), size_.width() - box.width() / 2 - 2),
                        centre.y() + away * (radius + size_.height() / 12 + box.height() / 2)});
        const auto overlaps = [&box](const QRectF& other) { return other.intersects(box.adjusted(0, -3, 0, 3)); };
        while (std::ranges::any_of(taken, overlaps)) {
            box.translate(0, away * 4);
        }
        // On a tiny map a name would be cut to nothing, and hide the cells.
        if (map.contains(box) && size_.width() >= 6 * painter.fontMetrics().height()) {
            painter.setPen(colour);
            painter.drawLine(centre + QPointF(0, away * radius), {centre.x(), away > 0 ? box.top() : box.bottom()});
            name.paint(painter, colour);
            taken.push_back(box);
        }
    }
    if (!notice.title.isEmpty() && size_.width() >= 4 * painter.fontMetrics().height()) {
        noticeBox.paint(painter, notice.isAlarm ? theme().bad : theme().muted);
    }
}

} // namespace widgets
