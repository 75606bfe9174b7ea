#include "widgets/cards/shard_card.h"

#include "model/base/text.h"
#include "widgets/cards/node_chip.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolButton>

namespace widgets {

using model::Node;
using model::NodeId;

ShardCard::ShardCard(QWidget* parent)
    : QWidget(parent), killButton_(new QToolButton(this)), menuButton_(new QToolButton(this)),
      heatmap_(new Heatmap(this)) {
    for (QToolButton* button : {killButton_, menuButton_}) {
        button->setProperty("role", u"card"_s);
        button->setFont(smallFont(font()));
    }
    killButton_->setObjectName(u"kill"_s);
    menuButton_->setObjectName(u"menu"_s);
    menuButton_->setText(u"⋯"_s);
    menuButton_->setToolTip(tr("More actions on this node"));
    menuButton_->setAccessibleName(menuButton_->toolTip());
    connect(killButton_, &QToolButton::clicked, this, [this] { Q_EMIT killOrReviveRequested(shown_); });
    connect(menuButton_, &QToolButton::clicked, this,
            [this] { Q_EMIT menuRequested(shown_, mapToGlobal(menuButton_->geometry().bottomLeft())); });
}

ShardCard::Content ShardCard::contentOf(const Node& node, const MapScene& scene) {
    const auto load = model::loadOf(node, scene.metric);
    // The bar leaves room past the mean, so that an even cluster does not look full.
    const double full = std::max({1.0, static_cast<double>(scene.highestLoad), scene.meanLoad.value_or(0) * 2});
    const auto rounded = [full](double value) { return std::round(value / full * 400) / 400; };
    return {node.name,
            node.endpoint.shortText(),
            node.family,
            statusOf(node),
            load ? scene.describe(*load) : tr("unavailable"),
            node.isPrimary() ? model::countSlots(node.slotCount()) : QString(),
            rounded(static_cast<double>(load.value_or(0))),
            scene.meanLoad > 0 ? std::optional(rounded(*scene.meanLoad)) : std::nullopt,
            scene.meanLoad > 10 && static_cast<double>(load.value_or(0)) > *scene.meanLoad * 1.5,
            scene.hasChips,
            scene.traits.canKill,
            scene.traits.hasMenus};
}

void ShardCard::present(const model::Shard& shard, const MapScene& scene) {
    matchChips(shard.others);
    const Node* shown = shard.primary;
    for (std::size_t index = 0; index < chips_.size(); ++index) {
        chips_[index]->present(*shard.others[index]);
        chips_[index]->setChecked(scene.options.openReplicas.contains(shard.others[index]->id));
        shown = chips_[index]->isChecked() ? shard.others[index] : shown;
    }
    primary_ = shard.primary->id;
    primaryName_ = shard.primary->name;
    shown_ = shown->id;
    heatmap_->setContent(mapOf(*shown, scene));
    if (const Content content = contentOf(*shown, scene); content != content_) {
        content_ = content;
        setObjectName(u"card "_s + shard.primary->name);
        setAccessibleName(u"%1, %2, %3"_s.arg(content.name, content.status.text, content.load));
        heatmap_->setAccessibleName(tr("Slots of %1").arg(content.name));
        killButton_->setText(shown->process == model::Process::Running ? tr("Kill") : tr("Revive"));
        arrange();
        update();
    }
}

void ShardCard::matchChips(const std::vector<const Node*>& nodes) {
    if (std::ranges::equal(chips_, nodes, {}, &NodeChip::node, &Node::id)) {
        return;
    }
    for (NodeChip* chip : std::exchange(chips_, {})) {
        chip->hide();
        chip->deleteLater();
    }
    for (const Node* node : nodes) {
        NodeChip* chip = chips_.emplace_back(new NodeChip(node->id, this));
        connect(chip, &NodeChip::clicked, this,
                [this, chip](bool isOpen) { Q_EMIT chipToggled(chip->node(), isOpen); });
        setTabOrder(chips_.size() > 1 ? static_cast<QWidget*>(chips_[chips_.size() - 2]) : heatmap_, chip);
    }
    arrange();
    update();
}

void ShardCard::setDropTarget(bool isTarget) {
    if (std::exchange(isDropTarget_, isTarget) != isTarget) {
        update();
    }
}

bool ShardCard::holds(const NodeId& node) const {
    return primary_ == node || std::ranges::count(chips_, node, &NodeChip::node) > 0;
}

NodeId ShardCard::nodeAt(QPoint position) const {
    const auto* chip = qobject_cast<NodeChip*>(childAt(position));
    return chip ? chip->node() : shown_;
}

bool ShardCard::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (!heatmap_->geometry().contains(help->pos())) {
        Q_EMIT detailsRequested(nodeAt(help->pos()), help->globalPos());
    }
    return true;
}

void ShardCard::contextMenuEvent(QContextMenuEvent* event) {
    Q_EMIT menuRequested(nodeAt(event->pos()), event->globalPos());
}

void ShardCard::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

bool ShardCard::isCompact() const {
    return width() < 180 || height() < 200;
}

void ShardCard::arrange() {
    const int line = fontMetrics().height();
    int gap = isCompact() ? 3 : 6;
    int margin = isCompact() ? 5 : 8;
    if (isTiny()) {
        gap = 0;
        margin = 3;
    }
    QRect rest = rect().adjusted(margin, margin, -margin, -margin);
    header_ = {rest.topLeft(), QSize(rest.width(), line + gap)};
    killButton_->setVisible(width() >= 200 && content_.canKill);
    menuButton_->setVisible(content_.hasMenu && !isTiny());
    for (QToolButton* button : {menuButton_, killButton_}) {
        if (!button->isHidden()) {
            const int itemWidth =
                button->fontMetrics().horizontalAdvance(button->text()) + (button == killButton_ ? 18 : 12);
            button->setGeometry(header_.right() + 1 - itemWidth, header_.top(), itemWidth, header_.height());
            header_.setRight(button->x() - 5);
        }
    }
    rest.setTop(header_.bottom() + 1 + gap);
    chipRow_ = {rest.left(), rest.bottom() + 1 - line - gap, rest.width(), line + gap};
    const auto count = static_cast<int>(chips_.size());
    for (int index = 0; index < count; ++index) {
        const int itemWidth = (rest.width() + gap) / count;
        chips_[static_cast<std::size_t>(index)]->setVisible(!isTiny());
        chips_[static_cast<std::size_t>(index)]->setGeometry(rest.left() + index * itemWidth, chipRow_.top(),
                                                             itemWidth - gap, chipRow_.height());
    }
    rest.setBottom(rest.bottom() - (content_.hasChipRow && !isTiny() ? chipRow_.height() + gap : 0));
    const int loadHeight = isTiny() ? 8 : line + 8;
    loadRow_ = {rest.left(), rest.bottom() + 1 - loadHeight, rest.width(), loadHeight};
    rest.setBottom(loadRow_.top() - 1 - gap);
    heatmap_->setGeometry(rest);
}

QColor ShardCard::borderColour() const {
    if (isDropTarget_) {
        return theme().accent;
    }
    if (content_.status.tone == Status::Tone::Bad) {
        return theme().bad;
    }
    return content_.overloaded ? theme().warning : theme().border;
}

void ShardCard::paintEvent(QPaintEvent* event) {
    const Theme& colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double thickness = isDropTarget_ ? 3 : 1;
    painter.setPen(QPen(borderColour(), thickness));
    painter.setBrush(colours.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(thickness / 2, thickness / 2, -thickness / 2, -thickness / 2), 8,
                            8);
    if (event->rect().intersects(header_)) {
        paintHeader(painter);
    }
    if (event->rect().intersects(loadRow_.adjusted(0, 0, 0, 2))) {
        paintLoad(painter);
    }
    if (content_.hasChipRow && chips_.empty() && !isTiny()) {
        painter.setPen(colours.muted);
        painter.setFont(smallFont(font()));
        painter.drawText(chipRow_, Qt::AlignCenter, tr("no replica"));
    }
}

void ShardCard::paintHeader(QPainter& painter) const {
    QRect rest = header_;
    painter.setPen(Qt::NoPen);
    painter.setBrush(familyColour(content_.family));
    painter.drawEllipse(QPointF(rest.left() + 6, QRectF(rest).center().y()), 5, 5);
    rest.adjust(16, 0, 0, 0);
    const auto write = [&](const QFont& font, const QColor& colour, const QString& text, Qt::Alignment side) {
        painter.setFont(font);
        painter.setPen(colour);
        const int itemWidth = painter.fontMetrics().horizontalAdvance(text);
        if (itemWidth > rest.width()) {
            return false;
        }
        painter.drawText(rest, static_cast<int>(Qt::AlignVCenter | side), text);
        side == Qt::AlignLeft ? rest.adjust(itemWidth + 6, 0, 0, 0) : rest.adjust(0, 0, -itemWidth - 6, 0);
        return true;
    };
    write(boldFont(font()), theme().text, content_.name, Qt::AlignLeft);
    if (isTiny()) {
        return;
    }
    if (!write(smallFont(font()), content_.status.colour(), content_.status.text, Qt::AlignRight)) {
        write(smallFont(font()), content_.status.colour(), content_.status.text.section(u" · "_s, 0, 0),
              Qt::AlignRight);
    }
    write(font(), theme().muted, content_.port, Qt::AlignLeft);
}

void ShardCard::paintLoad(QPainter& painter) const {
    const Theme& colours = theme();
    const QRect words = loadRow_.adjusted(0, 0, 0, -8);
    if (!isTiny()) {
        painter.setFont(isCompact() ? smallFont(font()) : boldFont(font()));
        painter.setPen(content_.overloaded ? colours.warning : colours.text);
        painter.drawText(words, Qt::AlignVCenter, content_.load);
        const int used = painter.fontMetrics().horizontalAdvance(content_.load);
        painter.setFont(smallFont(font()));
        if (used + painter.fontMetrics().horizontalAdvance(content_.slotCount) + 8 < words.width()) {
            painter.setPen(colours.muted);
            painter.drawText(words, Qt::AlignVCenter | Qt::AlignRight, content_.slotCount);
        }
    }

    const QRectF bar(loadRow_.left(), loadRow_.bottom() - 5, loadRow_.width(), 5);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.border);
    painter.drawRoundedRect(bar, 2.5, 2.5);
    painter.setBrush(familyColour(content_.family));
    painter.drawRoundedRect(
        QRectF(bar.topLeft(), QSizeF(bar.width() * std::min(1.0, content_.loadShare), bar.height())), 2.5, 2.5);
    if (content_.meanShare) {
        painter.fillRect(QRectF(bar.left() + bar.width() * *content_.meanShare - 1, bar.top() - 2, 2, 9), colours.text);
    }
}

} // namespace widgets
