#include "widgets/cards/shard_overview.h"

#include "model/base/text.h"
#include "widgets/common/drawing.h"

#include <QHelpEvent>

namespace widgets {
namespace {

bool hasNode(const model::Shard& shard, const std::function<bool(const model::Node*)>& holds) {
    return holds(shard.primary) || std::ranges::any_of(shard.others, holds);
}

NodeStatus::Tone toneOf(const model::Shard& shard) {
    const auto isInTrouble = [](const model::Node* node) {
        return node->report.silentSince || node->isFailed() || node->cutOff;
    };
    if (isInTrouble(shard.primary)) {
        return NodeStatus::Tone::Bad;
    }
    return hasNode(shard, isInTrouble) ? NodeStatus::Tone::Warning : NodeStatus::Tone::Plain;
}

} // namespace

ShardOverview::ShardOverview(QWidget* parent) : QWidget(parent) {
    setObjectName("overview");
    setAccessibleName(tr("All shards, the fullest first"));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

model::Shard ShardOverview::present(std::vector<model::Shard> shards, const MapContext& context) {
    // A topology alone has no loads, but its slot counts can differ too.
    const auto heightOf = [&context](const model::Shard& shard) {
        const double share =
            context.meanLoad
                ? static_cast<double>(context.loadOf(*shard.primary).value_or(0)) / context.fullLoad
                : static_cast<double>(shard.primary->slotCount()) / static_cast<double>(2 * context.packedCapacity + 1);
        return std::ceil(share * 100) / 100;
    };
    // In tenths of the mean, so that shards of about the same load do not keep changing places.
    std::ranges::stable_sort(shards, std::greater(), [&](const model::Shard& shard) {
        const double load = static_cast<double>(context.loadOf(*shard.primary).value_or(0));
        return std::pair(toneOf(shard), context.meanLoad ? std::round(load / *context.meanLoad * 10) : heightOf(shard));
    });
    const QString searched = context.options.searchedNode.trimmed();
    const auto isSearched = [&searched](const model::Node* node) {
        return searched.isEmpty() || node->name.compare(searched, Qt::CaseInsensitive) == 0 ||
               node->endpoint.text().contains(searched) ||
               (searched.size() > 3 && node->id.view().starts_with(searched.toLower().toStdString()));
    };
    std::vector<Tile> tiles;
    tiles.reserve(shards.size());
    for (const model::Shard& shard : shards) {
        tiles.push_back({shard.primary->id, shard.primary->name, heightOf(shard), toneOf(shard),
                         context.isOverloaded(*shard.primary), hasNode(shard, isSearched)});
    }
    const auto chosen = std::ranges::find_if(shards, [&](const model::Shard& shard) {
        return hasNode(shard, [&](const model::Node* node) { return node->id == context.options.focusedNode; });
    });
    const auto position = chosen != shards.end() ? chosen - shards.begin()
                                                 : std::ranges::find(tiles, true, &Tile::isFound) - tiles.begin();
    const std::size_t focused = static_cast<std::size_t>(position) % tiles.size();
    const double fairShare = std::round(context.meanLoad.value_or(0) / context.fullLoad * 100) / 100;
    if (std::tie(tiles, fairShare) != std::tie(tiles_, fairShare_)) {
        tiles_ = std::move(tiles);
        fairShare_ = fairShare;
        setAccessibleDescription(model::someOf(names()));
        cache_.clear();
        update();
    }
    if (std::exchange(focused_, focused) != focused) {
        update();
    }
    return shards[focused];
}

QStringList ShardOverview::names() const {
    QStringList names;
    std::ranges::transform(tiles_, std::back_inserter(names), &Tile::name);
    return names;
}

int ShardOverview::columns() const {
    // Tiles a little higher than wide.
    const double columns = std::sqrt(static_cast<double>(tiles_.size()) * width() / std::max(height(), 1) * 1.3);
    return std::max(1, static_cast<int>(std::ceil(columns)));
}

QRectF ShardOverview::rectAt(std::size_t index) const {
    const int across = columns();
    const int rows = (static_cast<int>(tiles_.size()) + across - 1) / across;
    const auto [row, column] = std::div(static_cast<int>(index), across);
    const int top = fontMetrics().height() * 3 / 2;
    return QRect(QPoint(column * width() / across, top + row * (height() - top) / rows),
                 QPoint((column + 1) * width() / across - 3, top + (row + 1) * (height() - top) / rows - 3));
}

std::optional<QRectF> ShardOverview::rectOf(const model::NodeId& primary) const {
    const auto tile = std::ranges::find(tiles_, primary, &Tile::primary);
    return tile == tiles_.end() ? std::nullopt : std::optional(rectAt(static_cast<std::size_t>(tile - tiles_.begin())));
}

std::optional<model::NodeId> ShardOverview::primaryAt(QPointF point) const {
    for (std::size_t index = 0; index < tiles_.size(); ++index) {
        if (rectAt(index).adjusted(-1, -1, 1, 1).contains(point)) {
            return tiles_[index].primary;
        }
    }
    return std::nullopt;
}

bool ShardOverview::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    if (const auto primary = primaryAt(help->pos())) {
        Q_EMIT detailsRequested(*primary, help->globalPos());
    }
    return true;
}

void ShardOverview::mousePressEvent(QMouseEvent* event) {
    if (const auto primary = primaryAt(event->position())) {
        Q_EMIT shardChosen(*primary);
    }
}

void ShardOverview::contextMenuEvent(QContextMenuEvent* event) {
    if (const auto primary = primaryAt(event->pos())) {
        Q_EMIT menuRequested(*primary, event->globalPos());
    }
}

void ShardOverview::keyPressEvent(QKeyEvent* event) {
    const std::map<int, int> steps{
        {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns()}, {Qt::Key_Down, columns()}};
    if (const auto step = steps.find(event->key()); step == steps.end()) {
        QWidget::keyPressEvent(event);
    } else if (const std::size_t next = focused_ + static_cast<std::size_t>(step->second); next < tiles_.size()) {
        Q_EMIT shardChosen(model::NodeId(tiles_[next].primary));
    }
}

void ShardOverview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    cache_.draw(painter, *this, theme().window, [this](QPainter& target) { paintTiles(target); });
    if (focused_ < tiles_.size()) {
        painter.setPen(QPen(hasFocus() ? theme().accent : theme().text, 2));
        painter.drawRect(rectAt(focused_).adjusted(1, 1, -1, -1));
    }
}

void ShardOverview::paintTiles(QPainter& painter) const {
    const Theme& colours = theme();
    paintText(
        painter, {0, 0, 1.0 * width(), 1.5 * fontMetrics().height()}, Qt::AlignVCenter,
        tr("All %1 shards: those in trouble first, then the fullest. Click one to see its card.").arg(tiles_.size()),
        colours.muted);
    const QSizeF size = tiles_.empty() ? QSizeF() : rectAt(0).size();
    QFont nameFont = smallFont(font());
    nameFont.setPixelSize(
        static_cast<int>(std::max(7.0, std::min<double>(QFontInfo(nameFont).pixelSize(), size.width() / 1.7))));
    painter.setFont(nameFont);
    const QFontMetrics metrics(nameFont);
    for (std::size_t index = 0; const Tile& tile : tiles_) {
        const QRectF rect = rectAt(index++);
        const QRectF column = rect.adjusted(0, metrics.height(), 0, 0);
        const std::array fills{colours.panel, withAlpha(colours.warning, 0.35), withAlpha(colours.bad, 0.6)};
        painter.setOpacity(tile.isFound ? 1 : 0.2);
        painter.fillRect(rect, fills.at(static_cast<std::size_t>(tile.tone)));
        painter.fillRect(column.adjusted(0, std::floor(column.height() * (1 - tile.load)), 0, 0),
                         tile.isOverloaded ? colours.hot : colours.ramp[1]);
        if (fairShare_ > 0) {
            painter.fillRect(QRectF(column.left(), std::floor(column.bottom() - column.height() * fairShare_) - 1,
                                    column.width(), 1),
                             withAlpha(colours.muted, 0.6));
        }
        const QString name = tile.tone == NodeStatus::Tone::Plain ? tile.name : tile.name + u'!';
        painter.setPen(colours.text);
        painter.drawText(QPointF(rect.left() + 2, rect.top() + metrics.ascent()), name);
    }
}

} // namespace widgets
