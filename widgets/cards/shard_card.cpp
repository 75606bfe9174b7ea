#include "widgets/cards/shard_card.h"

#include "model/base/text.h"
#include "widgets/cards/node_button.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolButton>

namespace widgets {

using model::Node;
using model::NodeId;

ShardCard::ShardCard(QWidget* parent)
    : QWidget(parent), killButton_(new QToolButton(this)), reviveButton_(new QToolButton(this)),
      menuButton_(new QToolButton(this)), heatmap_(new Heatmap(this)) {
    for (QToolButton* button : {killButton_, reviveButton_, menuButton_}) {
        button->setProperty("role", u"card"_s);
    }
    killButton_->setObjectName(u"kill"_s);
    killButton_->setText(tr("Kill"));
    reviveButton_->setObjectName(u"revive"_s);
    menuButton_->setObjectName(u"menu"_s);
    menuButton_->setText(u"⋯"_s);
    menuButton_->setToolTip(tr("More actions on this node"));
    menuButton_->setAccessibleName(menuButton_->toolTip());
    connect(killButton_, &QToolButton::clicked, this, [this] { Q_EMIT killRequested(shown_); });
    connect(reviveButton_, &QToolButton::clicked, this, [this] { Q_EMIT reviveRequested(*toRevive_); });
    connect(menuButton_, &QToolButton::clicked, this,
            [this] { Q_EMIT menuRequested(shown_, mapToGlobal(menuButton_->geometry().bottomLeft())); });
}

ShardCard::Content ShardCard::contentOf(const Node& node, const MapContext& context) {
    const model::Report& report = node.report;
    QString note = node.isPrimary() ? model::countSlots(node.slotCount()) : QString();
    double fullness = 0;
    if (report.maxMemoryBytes && report.memoryBytes) {
        fullness = static_cast<double>(*report.memoryBytes) / static_cast<double>(*report.maxMemoryBytes);
        note = tr("%1 full").arg(model::formatPercent(fullness));
    }
    return {node.name,
            context.traits.isProjected ? QString() : node.endpoint.shortText(),
            node.family,
            statusOf(node),
            context.describeLoadOf(node),
            note,
            LoadColumn::of(node, context),
            context.isOverloaded(node),
            fullness >= 0.9,
            context.hasReplicas || context.traits.canKill,
            context.traits.canKill,
            context.traits.hasMenus,
            context.traits.isProjected};
}

void ShardCard::present(const model::Shard& shard, const MapContext& context) {
    matchReplicas(shard.others);
    const Node* shown = shard.primary;
    for (std::size_t index = 0; index < replicas_.size(); ++index) {
        replicas_[index]->present(*shard.others[index]);
        replicas_[index]->setChecked(context.options.openReplicas.contains(shard.others[index]->id));
        shown = replicas_[index]->isChecked() ? shard.others[index] : shown;
    }
    primary_ = shard.primary->id;
    shown_ = shown->id;
    heatmap_->setContent(mapOf(*shown, context));
    offerKillAndRevive(shard, *shown, context.traits.canKill);
    if (const Content content = contentOf(*shown, context); content != content_) {
        content_ = content;
        setObjectName(u"card "_s + shard.primary->name);
        setAccessibleName(u"%1, %2, %3"_s.arg(content.name, content.status.text, content.load));
        heatmap_->setAccessibleName(tr("Slots of %1").arg(content.name));
        arrange();
        update();
    }
}

void ShardCard::offerKillAndRevive(const model::Shard& shard, const Node& shown, bool isLab) {
    const auto isStopped = [](const Node* node) { return node->process != model::Process::Running; };
    killButton_->setEnabled(!isStopped(&shown));
    killButton_->setToolTip(
        (isStopped(&shown) ? tr("%1 is not running.") : tr("Kill %1, with SIGKILL")).arg(shown.name));
    std::vector<const Node*> nodes{shard.primary};
    nodes.insert(nodes.end(), shard.others.begin(), shard.others.end());
    const auto stopped = std::ranges::find_if(nodes, isStopped);
    const auto toRevive = isLab && stopped != nodes.end() ? std::optional((*stopped)->id) : std::nullopt;
    if (std::exchange(toRevive_, toRevive) != toRevive) {
        reviveButton_->setText(toRevive ? tr("Revive %1").arg((*stopped)->name) : QString());
        arrange();
        update();
    }
}

QWidget* ShardCard::setTabOrderAfter(QWidget* before) const {
    QWidgetList controls{killButton_, menuButton_, heatmap_};
    std::ranges::copy(replicas_, std::back_inserter(controls));
    for (QWidget* control : controls << reviveButton_) {
        setTabOrder(std::exchange(before, control), control);
    }
    return before;
}

void ShardCard::matchReplicas(const std::vector<const Node*>& nodes) {
    if (std::ranges::equal(replicas_, nodes, {}, &NodeButton::node, &Node::id)) {
        return;
    }
    for (NodeButton* button : std::exchange(replicas_, {})) {
        button->hide();
        button->deleteLater();
    }
    for (const Node* node : nodes) {
        NodeButton* button = replicas_.emplace_back(new NodeButton(node->id, this));
        connect(button, &NodeButton::clicked, this,
                [this, button](bool isOpen) { Q_EMIT replicaToggled(button->node(), isOpen); });
    }
    Q_EMIT controlsChanged();
    arrange();
    update();
}

void ShardCard::setDropTarget(bool isTarget) {
    if (std::exchange(isDropTarget_, isTarget) != isTarget) {
        update();
    }
}

bool ShardCard::holds(const NodeId& node) const {
    return primary_ == node || std::ranges::count(replicas_, node, &NodeButton::node) > 0;
}

NodeId ShardCard::nodeAt(QPoint position) const {
    const auto* button = qobject_cast<NodeButton*>(childAt(position));
    return button ? button->node() : shown_;
}

bool ShardCard::event(QEvent* event) {
    if (content_.isProjected && (event->type() == QEvent::Enter || event->type() == QEvent::Leave)) {
        arrange();
        update(header_);
    }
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

bool ShardCard::isTiny() const {
    const int unit = fontMetrics().height();
    return width() < 7 * unit || height() < 8 * unit;
}

void ShardCard::arrange() {
    const int unit = fontMetrics().height();
    const int gap = isTiny() ? 2 : std::min(unit * 2 / 5, std::min(width(), height()) / 36);
    const int rowHeight = isTiny() ? unit : unit * 13 / 10;
    QRect rest = rect().adjusted(gap + 2, gap + 1, -gap - 2, -gap - 2);
    // Takes the button's place from the right end of the row.
    const auto place = [&](QToolButton* button, bool isShown, QRect& row) {
        button->setVisible(isShown);
        if (isShown) {
            const int size = std::min(button->fontMetrics().horizontalAdvance(button->text()) + unit, row.width());
            button->setGeometry(row.right() + 1 - size, row.top(), size, row.height());
            row.setRight(button->x() - gap - 1);
        }
    };
    header_ = {rest.topLeft(), QSize(rest.width(), rowHeight)};
    const bool hasButtons = !isTiny() && (!content_.isProjected || underMouse());
    place(menuButton_, content_.hasMenu && hasButtons, header_);
    place(killButton_, content_.offersKill && hasButtons && width() >= 11 * unit, header_);
    rest.setTop(header_.bottom() + 1 + gap);
    replicaRow_ = loadRow_ = {};
    if (content_.hasReplicaRow && !isTiny()) {
        replicaRow_ = {rest.left(), rest.bottom() + 1 - rowHeight, rest.width(), rowHeight};
        rest.setBottom(replicaRow_.top() - 1);
    }
    place(reviveButton_, toRevive_ && hasButtons && width() >= 11 * unit, replicaRow_);
    for (int index = 0; NodeButton* button : replicas_) {
        const int step = (replicaRow_.width() + gap) / static_cast<int>(replicas_.size());
        button->setVisible(!isTiny());
        button->setGeometry(replicaRow_.left() + index++ * step, replicaRow_.top(), step - gap, replicaRow_.height());
    }
    if (!isTiny()) {
        loadRow_ = {rest.left(), rest.bottom() + 1 - rowHeight - gap, rest.width(), rowHeight + gap};
        rest.setBottom(loadRow_.top() - 1);
    }
    column_ = rest;
    column_.setLeft(rest.right() + 1 - std::min(rest.width() * (content_.isProjected ? 38 : 28) / 100, 6 * unit));
    rest.setRight(column_.left() - 1 - gap);
    heatmap_->setGeometry(rest);
}

QColor ShardCard::borderColour() const {
    if (isDropTarget_) {
        return theme().accent;
    }
    return content_.status.tone == NodeStatus::Tone::Bad || content_.isNearlyFull ? theme().bad : theme().border;
}

void ShardCard::paintEvent(QPaintEvent* event) {
    const Theme& colours = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double thickness = borderColour() == colours.border ? 1 : std::max(2.0, fontMetrics().height() / 7.0);
    painter.setPen(QPen(borderColour(), thickness));
    painter.setBrush(colours.panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(thickness / 2, thickness / 2, -thickness / 2, -thickness / 2), 8,
                            8);
    if (event->rect().intersects(header_)) {
        paintHeader(painter);
    }
    if (event->rect().intersects(loadRow_)) {
        paintLoad(painter);
    }
    if (event->rect().intersects(column_)) {
        painter.setFont(smallFont(font()));
        content_.column.paint(painter, column_);
    }
    if (content_.hasReplicaRow && replicas_.empty() && !isTiny()) {
        painter.setPen(colours.muted);
        painter.setFont(smallFont(font()));
        painter.drawText(replicaRow_, Qt::AlignCenter, tr("no replica"));
    }
}

void ShardCard::paintHeader(QPainter& painter) const {
    QRect rest = header_;
    painter.setPen(Qt::NoPen);
    painter.setBrush(familyColour(content_.family));
    const int unit = fontMetrics().height();
    painter.drawEllipse(QPointF(rest.left() + unit * 0.4, QRectF(rest).center().y()), unit / 3.0, unit / 3.0);
    rest.adjust(unit, 0, 0, 0);
    const auto write = [&](const QFont& font, const QColor& colour, const QString& text, Qt::Alignment side) {
        painter.setFont(font);
        painter.setPen(colour);
        const int itemWidth = painter.fontMetrics().horizontalAdvance(text);
        if (itemWidth > rest.width()) {
            return false;
        }
        painter.drawText(rest, static_cast<int>(Qt::AlignVCenter | side), text);
        side == Qt::AlignLeft ? rest.adjust(itemWidth + unit / 2, 0, 0, 0)
                              : rest.adjust(0, 0, -itemWidth - unit / 2, 0);
        return true;
    };
    write(boldFont(scaledFont(font(), isTiny() ? 1 : 1.35)), theme().text, content_.name, Qt::AlignLeft);
    if (isTiny()) {
        return;
    }
    const bool isPlain = content_.status.tone == NodeStatus::Tone::Plain;
    if (!write(isPlain ? smallFont(font()) : boldFont(font()), content_.status.colour(), content_.status.text,
               Qt::AlignRight)) {
        write(smallFont(font()), content_.status.colour(), content_.status.text.section(u" · "_s, 0, 0),
              Qt::AlignRight);
    }
    write(smallFont(font()), theme().muted, content_.port, Qt::AlignLeft);
}

void ShardCard::paintLoad(QPainter& painter) const {
    painter.setFont(boldFont(font()));
    if (painter.fontMetrics().horizontalAdvance(content_.load) > loadRow_.width()) {
        painter.setFont(smallFont(font()));
    }
    paintText(painter, loadRow_, Qt::AlignVCenter, content_.load,
              content_.isOverloaded ? theme().warning : theme().text);
    const int used = painter.fontMetrics().horizontalAdvance(content_.load + u"  "_s);
    painter.setFont(smallFont(font()));
    if (used + painter.fontMetrics().horizontalAdvance(content_.note) < loadRow_.width()) {
        paintText(painter, loadRow_, Qt::AlignVCenter | Qt::AlignRight, content_.note,
                  content_.isNearlyFull ? theme().bad : theme().muted);
    }
}

} // namespace widgets
