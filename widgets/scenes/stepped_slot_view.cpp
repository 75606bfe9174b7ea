#include "widgets/scenes/stepped_slot_view.h"

#include "model/base/text.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

namespace widgets {

SteppedSlotView::SteppedSlotView() {
    setObjectName("steppedSlot");
    setAccessibleName(tr("The slot that is moving step by step"));
}

void SteppedSlotView::present(const model::SteppedSlot& stepped) {
    using Redirect = model::SlotStep::Redirect;
    const QString slot = model::formatSlot(stepped.slot);
    const auto nodeBoxOf = [&](const model::Member& node, bool ownsIt, const QString& mark,
                               const model::SlotStep::Keys& keys) {
        NodeBox shown{node, ownsIt ? tr("owns slot %1").arg(slot) : QString(), mark, {}, keys.count};
        for (const std::string& name : keys.names) {
            shown.keys << model::displayBytes(name.substr(0, 100));
        }
        return shown;
    };
    source_ = nodeBoxOf(stepped.source, stepped.doesSourceOwnIt,
                        stepped.isMigrating ? tr("MIGRATING to %1").arg(stepped.target.name) : QString(),
                        stepped.step.onSource);
    target_ = nodeBoxOf(stepped.target, stepped.doesTargetOwnIt,
                        stepped.isImporting ? tr("IMPORTING from %1").arg(stepped.source.name) : QString(),
                        stepped.step.onTarget);
    exchange_.clear();
    if (stepped.step.redirect != Redirect::None && !target_.keys.isEmpty()) {
        const bool isAsk = stepped.step.redirect == Redirect::Ask;
        plainExchange_ = {tr("1. Is the key here?"), tr("2. No, try %1").arg(target_.node.name),
                          tr("3. Is the key here?")};
        exchange_ << u"EXISTS "_s + target_.keys.front() << (isAsk ? u"ASK "_s : u"MOVED "_s) + slot
                  << (isAsk ? u"ASKING, EXISTS"_s : u"EXISTS"_s);
    }
    QStringList lines;
    for (const NodeBox* shown : {&source_, &target_}) {
        QStringList parts{shown->node.name, shown->ownership, shown->mark, model::countKeys(shown->keyCount),
                          shown->keys.join(u", ")};
        parts.removeAll(QString());
        lines << parts.join(u" · ");
    }
    if (const QString description = (lines + exchange_).join(u'\n'); description != accessibleDescription()) {
        setAccessibleDescription(description);
        update();
    }
}

QFont SteppedSlotView::baseFont() const {
    const double unit = fontMetrics().height();
    return scaledFont(font(), std::clamp(std::min(height() / (16 * unit), width() / (34 * unit)), 1.0, 1.5));
}

void SteppedSlotView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect());
    const double unit = QFontMetricsF(baseFont()).height();
    const QRectF area = QRectF(rect()).adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2);
    const QRectF source(area.topLeft(), QSizeF(area.width() * 0.38, std::max(area.height() * 0.62, 5.6 * unit)));
    const QRectF target = source.translated(area.width() - source.width(), 0);
    paintNode(painter, source_, source);
    paintNode(painter, target_, target);
    const QRectF between(source.topRight(), QPointF(target.left(), source.center().y()));
    paintArrow(painter, {between.bottomLeft() + QPointF(4, 0), between.bottomRight() - QPointF(4, 0)}, theme().moving,
               unit / 2.5);
    painter.setFont(boldFont(baseFont()));
    paintText(painter, between.adjusted(2, 0, -2, -unit * 0.7), Qt::AlignHCenter | Qt::AlignBottom,
              tr("keys: %1 of %2")
                  .arg(model::formatCount(target_.keyCount), model::formatCount(source_.keyCount + target_.keyCount)),
              theme().moving);
    paintClient(painter, source, target);
}

void SteppedSlotView::paintNode(QPainter& painter, const NodeBox& shown, const QRectF& box) const {
    const double unit = QFontMetricsF(baseFont()).height();
    painter.setPen(QPen(familyColour(shown.node.family), unit / 7));
    painter.setBrush(theme().base);
    painter.drawRoundedRect(box, unit / 3, unit / 3);
    QRectF row(box.left() + unit / 2, box.top() + unit / 3, box.width() - unit, 1.5 * unit);
    NodeDisc{shown.node.name, shown.node.family, true}.paint(painter, {row.left() + 0.7 * unit, row.center().y()},
                                                             0.7 * unit);
    painter.setFont(smallFont(baseFont()));
    paintText(painter, row.adjusted(1.8 * unit, 0, 0, 0), Qt::AlignVCenter, shown.ownership, theme().text);
    row = {row.left(), row.bottom() + unit / 5, row.width(), 1.25 * unit};
    if (const Pill mark{shown.mark, theme().moving, true}; !shown.mark.isEmpty()) {
        painter.setFont(boldFont(smallFont(baseFont())));
        mark.paint(painter, {row.topLeft(), mark.size(painter.font()).boundedTo(row.size())});
    }
    row = {row.left(), row.bottom() + unit / 5, row.width(), 1.1 * unit};
    const auto rows = static_cast<qsizetype>((box.bottom() - row.top()) / row.height());
    // The last row says how many keys have no room.
    const qsizetype named =
        std::min(shown.keys.size(), std::cmp_greater(shown.keyCount, rows) ? std::max<qsizetype>(rows - 1, 1) : rows);
    painter.setFont(codeFont(baseFont()));
    for (const QString& key : shown.keys.first(named)) {
        if (!exchange_.isEmpty() && &shown == &target_ && key == shown.keys.front()) {
            painter.fillRect(row.adjusted(-unit / 5, 0, unit / 5, 0), withAlpha(theme().good, 0.25));
        }
        paintText(painter, row, Qt::AlignVCenter, key, theme().text);
        row.translate(0, row.height());
    }
    if (std::cmp_greater(shown.keyCount, named) && named < rows) {
        painter.setFont(smallFont(baseFont()));
        paintText(painter, row, Qt::AlignVCenter,
                  u"+ "_s + model::countKeys(shown.keyCount - static_cast<std::uint64_t>(named)), theme().muted);
    }
}

void SteppedSlotView::paintClient(QPainter& painter, const QRectF& source, const QRectF& target) const {
    const double unit = QFontMetricsF(baseFont()).height();
    painter.setFont(boldFont(baseFont()));
    const Pill client{tr("client"), theme().text};
    const QRectF box = client.rectAt(painter.font(), {width() / 2.0, height() - 1.1 * unit}, rect());
    client.paint(painter, box);
    if (exchange_.isEmpty()) {
        return;
    }
    const double below = source.bottom() + 3;
    const QLineF question({box.left() + unit / 2, box.top()}, {source.center().x(), below});
    const QLineF answer({source.right() - unit, below}, {box.center().x(), box.top()});
    const QLineF retry({box.right() - unit / 2, box.top()}, {target.center().x(), below});
    paintArrow(painter, question, theme().muted, unit / 7);
    paintArrow(painter, answer, theme().warning, unit / 5);
    paintArrow(painter, retry, theme().good, unit / 5);
    const auto paintLabel = [&](qsizetype index, const QRectF& area, Qt::Alignment side, const QColor& colour) {
        painter.setFont(boldFont(baseFont()));
        paintText(painter, area, side | Qt::AlignTop, plainExchange_[index], colour);
        painter.setFont(codeFont(scaledFont(baseFont(), 0.8)));
        paintText(painter, area.adjusted(0, unit, 0, 0), side | Qt::AlignTop, exchange_[index], colour);
    };
    const QRectF left(QPointF(unit / 2, box.top() - unit / 2), QPointF(box.left() - 1.5 * unit, box.bottom()));
    paintLabel(0, left, Qt::AlignRight, theme().muted);
    paintLabel(1, {QPointF(source.right() + 2, below - 1.4 * unit), QPointF(target.left() - 2, below)},
               Qt::AlignHCenter, theme().warning);
    paintLabel(2, left.translated(box.right() + unit, 0), Qt::AlignLeft, theme().good);
}

} // namespace widgets
