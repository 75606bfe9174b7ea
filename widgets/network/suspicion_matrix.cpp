#include "widgets/network/suspicion_matrix.h"

#include "model/base/text.h"
#include "widgets/common/tool_tip.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <span>

namespace widgets {
namespace {

using Opinion = SuspicionMatrix::Opinion;

constexpr double matrixMargin = 9;
constexpr double nameColumnWidth = 24;

Opinion opinionIn(const wire::NodeLine& line) {
    if (line.flags.has(wire::NodeFlag::Failed)) {
        return Opinion::Failed;
    }
    return line.flags.has(wire::NodeFlag::Suspected) ? Opinion::Suspected : Opinion::Fine;
}

} // namespace

SuspicionMatrix::SuspicionMatrix() {
    setAccessibleName(tr("Who suspects whom"));
    setCursor(Qt::PointingHandCursor);
}

void SuspicionMatrix::present(model::SnapshotPtr snapshot, std::optional<model::NodeId> observer) {
    snapshot_ = std::move(snapshot);
    std::map<model::NodeId, std::size_t> columns;
    for (const model::Node& node : snapshot_->nodes) {
        columns.emplace(node.id, columns.size());
    }
    std::vector<std::vector<Opinion>> opinions;
    std::vector<bool> answering;
    for (const model::Node& node : snapshot_->nodes) {
        auto& row = opinions.emplace_back(snapshot_->nodes.size(), Opinion::Unknown);
        answering.push_back(node.answers());
        for (const wire::NodeLine& line :
             node.report.view ? std::span(node.report.view->nodes) : std::span<const wire::NodeLine>()) {
            if (const auto column = columns.find(line.id); column != columns.end()) {
                row[column->second] = opinionIn(line);
            }
        }
    }
    if (std::tie(opinions, answering, observer) != std::tie(opinions_, answering_, observer_)) {
        std::tie(opinions_, answering_, observer_) = std::tuple(std::move(opinions), std::move(answering), observer);
        update();
    }
}

QRectF SuspicionMatrix::cell(std::size_t row, std::size_t column) const {
    const double line = fontMetrics().height();
    const QRectF available = QRectF(rect()).adjusted(matrixMargin + nameColumnWidth, matrixMargin + 2 * line + 4,
                                                     -matrixMargin, -matrixMargin - line - 2);
    const double side = std::clamp(std::min(available.width(), available.height()) /
                                       static_cast<double>(std::max<std::size_t>(opinions_.size(), 1)),
                                   1.0, 34.0);
    return {available.left() + side * static_cast<double>(column), available.top() + side * static_cast<double>(row),
            side, side};
}

std::optional<std::pair<std::size_t, std::size_t>> SuspicionMatrix::cellAt(QPointF point) const {
    const QPointF at = (point - cell(0, 0).topLeft()) / cell(0, 0).width();
    const auto count = static_cast<double>(opinions_.size());
    if (at.y() < 0 || at.y() >= count || at.x() >= count) {
        return std::nullopt;
    }
    return std::pair(static_cast<std::size_t>(at.y()), static_cast<std::size_t>(std::max(at.x(), 0.0)));
}

QString SuspicionMatrix::describe(std::size_t row, std::size_t column) const {
    const std::array sentences{tr("%1 does not know %2"), tr("%1 sees nothing wrong with %2"), tr("%1 suspects %2"),
                               tr("%1 has marked %2 failed")};
    const QString sentence = sentences.at(static_cast<std::size_t>(opinionAt(row, column)))
                                 .arg(snapshot_->nodes[row].name, snapshot_->nodes[column].name);
    return answering_[row] ? sentence : tr("%1, as of its last answer").arg(sentence);
}

bool SuspicionMatrix::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const auto at = cellAt(help->pos());
    QToolTip::showText(help->globalPos(), at ? plainToolTip(describe(at->first, at->second)) : QString(), this);
    return true;
}

void SuspicionMatrix::mousePressEvent(QMouseEvent* event) {
    if (const auto at = cellAt(event->position())) {
        Q_EMIT observerChosen(snapshot_->nodes[at->first].id);
    }
}

void SuspicionMatrix::paintEvent(QPaintEvent* /*event*/) {
    const Theme& colours = theme();
    QPainter painter(this);
    paintPanel(painter, rect());
    painter.setRenderHint(QPainter::Antialiasing, false);
    const QRectF inner = QRectF(rect()).adjusted(matrixMargin, matrixMargin, -matrixMargin, -matrixMargin);
    painter.setFont(boldFont(font()));
    painter.setPen(colours.text);
    painter.drawText(inner, Qt::AlignTop, accessibleName());
    painter.setFont(smallFont(font()));
    painter.setPen(colours.muted);
    // A narrow panel drops the start of the legend, and keeps the meanings of ? and ×.
    const QString legend = tr("The row’s view: ? suspected, × failed");
    const bool fits = painter.fontMetrics().horizontalAdvance(legend) <= inner.width();
    painter.drawText(inner, Qt::AlignBottom, fits ? legend : legend.mid(legend.indexOf(u'?')));
    paintNames(painter);

    const double side = cell(0, 0).width();
    const double gap = side >= 5 ? 1 : 0;
    const std::array fills{colours.base, colours.border, colours.warning, colours.bad};
    painter.setFont(boldFont(side >= 18 ? font() : smallFont(font())));
    painter.setPen(colours.base);
    for (std::size_t row = 0; row < opinions_.size(); ++row) {
        painter.setOpacity(answering_[row] ? 1 : 0.3);
        for (std::size_t column = 0; column < opinions_.size(); ++column) {
            const Opinion opinion = row == column ? Opinion::Unknown : opinionAt(row, column);
            const QRectF box = cell(row, column).adjusted(0, 0, -gap, -gap);
            // Where there is no room for a sign, a suspicion fills only half of its cell.
            const bool isHalf = opinion == Opinion::Suspected && side < 11;
            painter.fillRect(isHalf ? box.adjusted(0, box.height() / 2, 0, 0) : box,
                             fills.at(static_cast<std::size_t>(opinion)));
            if (opinion >= Opinion::Suspected && side >= 11) {
                painter.drawText(box, Qt::AlignCenter, opinion == Opinion::Failed ? u"×"_s : u"?"_s);
            }
        }
    }
}

void SuspicionMatrix::paintNames(QPainter& painter) const {
    const double side = cell(0, 0).width();
    const auto everyRow = static_cast<std::size_t>(std::ceil(12 / side));
    const auto everyColumn = static_cast<std::size_t>(std::ceil(17 / side));
    for (std::size_t index = 0; index < opinions_.size(); ++index) {
        const model::Node& node = snapshot_->nodes[index];
        const QRectF first = cell(index, 0);
        painter.setPen(node.id == observer_ ? theme().accent : theme().muted);
        if (node.id == observer_) {
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(first.united(cell(index, opinions_.size() - 1)).adjusted(-1, -1, 0, 0));
        }
        if (index % everyRow == 0) {
            painter.drawText(QRectF(0, first.center().y() - 10, first.left() - 4, 20),
                             Qt::AlignRight | Qt::AlignVCenter, node.name);
        }
        if (index % everyColumn == 0) {
            painter.drawText(QRectF(cell(0, index).center().x() - 20, cell(0, 0).top() - 20, 40, 18),
                             Qt::AlignHCenter | Qt::AlignBottom, node.name);
        }
    }
}

} // namespace widgets
