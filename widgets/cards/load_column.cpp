#include "widgets/cards/load_column.h"

#include "model/base/text.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

namespace widgets {

LoadColumn LoadColumn::of(const model::Node& node, const MapContext& context) {
    const auto heightOf = [&context](auto load) {
        return load ? std::optional(std::ceil(static_cast<double>(*load) / context.fullLoad * 400) / 400)
                    : std::nullopt;
    };
    LoadColumn column{
        heightOf(context.loadOf(node)), heightOf(context.meanLoad), heightOf(context.limitOf(node)), {}, node.family};
    if (column.limit > 1.01) {
        column.limit.reset();
    }
    if (context.hidesHeavySlots) {
        return column;
    }
    for (const model::HotSlot& heavy : model::heavySlots(node, context.metric, context.scale.typical)) {
        const auto culprit = context.history.culprits().find(heavy.slot);
        column.segments.push_back({culprit == context.history.culprits().end()
                                       ? Tr::tr("slot %1").arg(model::formatSlot(heavy.slot))
                                       : culprit->second.label(),
                                   *heightOf(std::optional(heavy.load))});
    }
    return column;
}

void LoadColumn::paint(QPainter& painter, const QRectF& area) const {
    const Theme& colours = theme();
    const double unit = painter.fontMetrics().height();
    const auto levelOf = [&area](double share) { return area.bottom() - area.height() * std::min(share, 1.0); };
    const bool hasWords = area.width() >= 2.5 * unit;
    painter.fillRect(area, colours.base);
    painter.setPen(colours.border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(area.adjusted(0.5, 0.5, -0.5, -0.5));
    if (!height) {
        paintText(painter, area, Qt::AlignCenter, u"?"_s, colours.muted);
        return;
    }
    const QRectF load(QPointF(area.left(), levelOf(*height)), area.bottomRight());
    painter.fillRect(load, familyColour(family));
    double top = load.top();
    double segmentsEnd = top;
    std::vector<std::pair<QRectF, QString>> names;
    for (const Segment& segment : segments) {
        const QRectF part(area.left(), top, area.width(),
                          std::min(area.height() * segment.height, area.bottom() - top));
        painter.fillRect(part, colours.hot);
        painter.fillRect(QRectF(part.bottomLeft() - QPointF(0, 1), part.bottomRight()), colours.base);
        if (hasWords && part.height() >= unit) {
            names.emplace_back(QRectF(part.left() + 1, part.top() + (std::min(part.height(), 3 * unit) - unit) / 2,
                                      part.width() - 2, unit),
                               segment.name);
        }
        segmentsEnd = top = part.bottom();
    }
    const auto colourAt = [&](double y) {
        if (y < load.top()) {
            return colours.text;
        }
        return textColourOn(y < segmentsEnd ? colours.hot : familyColour(family));
    };
    const auto paintLevel = [&](double share, const QString& name, const QPen& pen) {
        const double y = std::max(levelOf(share), area.top() + pen.widthF() / 2);
        painter.setPen(pen);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        const QRectF words(area.left(), y - area.top() > unit ? y - unit - 1 : y + 1, area.width(), unit);
        const bool hidesSegmentName = !segments.empty() && words.bottom() > load.top() &&
                                      words.top() < std::min(segmentsEnd, load.top() + 2 * unit);
        if (!hidesSegmentName && painter.fontMetrics().horizontalAdvance(name) <= area.width()) {
            paintText(painter, words, Qt::AlignCenter, name, colourAt(words.center().y()));
        }
    };
    const double thickness = std::max(1.5, unit / 10);
    if (fairShare) {
        const bool isNearLimit = limit && std::abs(levelOf(*limit) - levelOf(*fairShare)) < 1.3 * unit;
        paintLevel(*fairShare, isNearLimit ? QString() : Tr::tr("fair share"),
                   QPen(colourAt(levelOf(*fairShare) - 2), thickness, Qt::DashLine, Qt::FlatCap));
    }
    if (limit) {
        paintLevel(*limit, Tr::tr("limit"), QPen(colours.bad, 2 * thickness, Qt::SolidLine, Qt::FlatCap));
    }
    // Last, so that no line crosses a name.
    painter.setFont(boldFont(painter.font()));
    for (const auto& [rect, name] : names) {
        painter.fillRect(rect, colours.hot);
        paintText(painter, rect, Qt::AlignCenter, name, textColourOn(colours.hot));
    }
}

} // namespace widgets
