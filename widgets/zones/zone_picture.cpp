#include "widgets/zones/zone_picture.h"

#include "model/base/text.h"
#include "model/topology/condition.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace widgets {

ZonePicture::ZonePicture() {
    setObjectName(u"zones"_s);
    setAccessibleName(tr("The nodes by zone"));
}

void ZonePicture::present(const model::SnapshotPtr& snapshot) {
    snapshot_ = snapshot;
    columns_.clear();
    QStringList sentences;
    const model::NodeList unplaced = model::nodesWithoutZone(*snapshot);
    // A verdict assumes that every other zone is working, so none is shown while a primary is down.
    const bool arePrimariesUp =
        std::ranges::all_of(snapshot->voters(), [](const model::Node* voter) { return model::isUp(*voter); });
    const auto addColumn = [this](const QString& title, const model::NodeList& nodes) -> Column& {
        Column& column = columns_.emplace_back(Column{title});
        std::ranges::partition_copy(nodes, std::back_inserter(column.primaries), std::back_inserter(column.replicas),
                                    [](const model::Node* node) { return !node->slots.empty(); });
        return column;
    };
    for (const model::ZoneLoss& loss : model::zoneLosses(*snapshot)) {
        Column& column = addColumn(
            loss.zone, model::nodesWhere(*snapshot, [&](const model::Node& node) { return node.zone() == loss.zone; }));
        if (unplaced.empty() && arePrimariesUp) {
            column.loss = loss;
            sentences << Tr::tr("If %1 is lost: %2").arg(loss.zone, model::describe(loss));
        }
    }
    if (!unplaced.empty()) {
        addColumn(tr("Zone not known"), unplaced);
    }
    setAccessibleDescription(sentences.join(u' '));
    update();
}

void ZonePicture::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    discs_.clear();
    const double gap = fontMetrics().height() / 2.0;
    // A column needs about this many characters for its verdict. With more zones they go in several rows.
    const int count = static_cast<int>(columns_.size());
    const int rows = std::max(1, (count * 24 * fontMetrics().averageCharWidth() + width() - 1) / std::max(1, width()));
    const int perRow = std::max(1, (count + rows - 1) / rows);
    const QSizeF cell((width() + gap) / perRow, (height() + gap) / rows);
    for (int index = 0; const Column& column : columns_) {
        const int row = index / perRow;
        const QPointF corner((index++ % perRow) * cell.width(), row * cell.height());
        paintColumn(painter, column, QRectF(corner, cell - QSizeF(gap, gap)));
    }
}

void ZonePicture::paintColumn(QPainter& painter, const Column& column, QRectF area) {
    const double unit = fontMetrics().height();
    const bool isFatal = column.loss && !column.loss->isSurvived();
    painter.setPen(QPen(isFatal ? theme().bad : theme().border, isFatal ? 2 : 1));
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), 8, 8);
    area.adjust(unit * 0.7, unit / 2, -unit * 0.7, -unit / 2);
    painter.setFont(boldFont(scaledFont(font(), 1.35)));
    paintText(painter, QRectF(area.topLeft(), QSizeF(area.width(), 1.6 * unit)), Qt::AlignVCenter, column.title,
              theme().text);
    area.setTop(area.top() + 1.8 * unit);
    if (column.loss) {
        QRectF verdict = area;
        verdict.setTop(area.bottom() - std::min(6.5 * unit, area.height() / 2));
        area.setBottom(verdict.top());
        painter.setFont(font());
        paintVerdict(painter, *column.loss, verdict);
    }
    std::size_t largestGroupSize = 1;
    for (const Column& each : columns_) {
        largestGroupSize = std::max({largestGroupSize, each.primaries.size(), each.replicas.size()});
    }
    area.setHeight(area.height() / 2);
    paintNodes(painter, tr("Primaries with slots"), column.primaries, area, largestGroupSize);
    paintNodes(painter, tr("Replicas and others"), column.replicas, area.translated(0, area.height()),
               largestGroupSize);
}

/// All discs have the size at which the fullest group fits.
void ZonePicture::paintNodes(QPainter& painter, const QString& title, const model::NodeList& nodes, QRectF area,
                             std::size_t largestGroupSize) {
    const double unit = fontMetrics().height();
    painter.setFont(smallFont(font()));
    paintText(painter, QRectF(area.topLeft(), QSizeF(area.width(), unit)), Qt::AlignVCenter,
              Tr::tr("%1: %2").arg(title, model::formatCount(nodes.size())), theme().muted);
    area.setTop(area.top() + unit);
    double step = 3.6 * unit;
    while (step > 3 &&
           std::floor(area.width() / step) * std::floor(area.height() / step) < static_cast<double>(largestGroupSize)) {
        step *= 0.95;
    }
    const int perRow = std::max(1, static_cast<int>(area.width() / step));
    painter.setFont(scaledFont(font(), std::min(1.2, step / (2.6 * unit))));
    for (int index = 0; const model::Node* node : nodes) {
        const int row = index / perRow;
        const QRectF place(area.left() + (index++ % perRow) * step, area.top() + row * step, step, step);
        NodeDisc{node->name, node->family, node->isPrimary(), !model::isUp(*node)}.paint(painter, place.center(),
                                                                                         step * 0.42);
        discs_.emplace_back(place, node->id);
    }
}

void ZonePicture::paintVerdict(QPainter& painter, const model::ZoneLoss& loss, QRectF area) {
    const QFont font = painter.font();
    const double unit = painter.fontMetrics().height();
    painter.setPen(theme().border);
    painter.drawLine(area.topLeft(), area.topRight());
    painter.setFont(boldFont(font));
    paintText(painter, QRectF(area.topLeft(), QSizeF(area.width(), 1.8 * unit)), Qt::AlignVCenter,
              loss.isSurvived() ? tr("✓ Safe to lose") : tr("✗ Not safe to lose"),
              loss.isSurvived() ? theme().good : theme().bad);
    painter.setFont(font);
    painter.setPen(theme().text);
    painter.drawText(area.adjusted(0, 1.8 * unit, 0, 0), Qt::TextWordWrap, model::describe(loss));
}

void ZonePicture::mousePressEvent(QMouseEvent* event) {
    for (const auto& [place, node] : discs_) {
        if (place.contains(event->position())) {
            Q_EMIT menuRequested(node, event->globalPosition().toPoint());
            return;
        }
    }
}

} // namespace widgets
