#include "widgets/cards/shard_grid.h"

#include "model/base/text.h"
#include "widgets/cards/animation_overlay.h"
#include "widgets/cards/shard_card.h"

#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace widgets {
namespace {

constexpr int gap = 8;
constexpr std::size_t cardsPerBatch = 10;

struct Grid {
    int columns = 1;
    QSize card;
};

/// The number of columns that gives the largest maps. If no number fits, the grid scrolls.
Grid bestGrid(int cards, QSize available) {
    const bool areTiny = std::cmp_greater(cards, MapScene::maxFullCards);
    const QSize minFullSize = areTiny ? ShardCard::minTinySize : ShardCard::minFullSize;
    const int chromeHeight = areTiny ? 24 : 80;
    const int maxColumns = std::clamp((available.width() + gap) / (minFullSize.width() + gap), 1, cards);
    Grid best;
    int bestSide = INT_MIN;
    for (int columns = 1; columns <= maxColumns; ++columns) {
        const int rows = (cards + columns - 1) / columns;
        const QSize card((available.width() + gap) / columns - gap, (available.height() + gap) / rows - gap);
        if (const int side = std::min(card.width(), card.height() - chromeHeight); side > bestSide) {
            bestSide = side;
            best = {columns, card};
        }
    }
    const int height = std::max(best.card.height(), minFullSize.height());
    best.card = {std::min(best.card.width(), height * 2), height};
    return best;
}

} // namespace

/// A scene with its own copies of what it refers to.
struct ShardGrid::OwnedScene {
    OwnedScene(const model::Snapshot& snapshot, model::History past, model::MapOptions chosen, SourceTraits traits)
        : history(std::move(past)), options(std::move(chosen)), scene(snapshot, history, options, traits),
          shards(snapshot.shards()) {
        if (scene.isCrowded && scene.meanLoad > 0) {
            // In quarters of the mean, so that cards of about the same load do not keep changing places.
            std::ranges::stable_sort(shards, std::greater(), [this](const model::Shard& shard) {
                return std::lround(static_cast<double>(model::loadOf(*shard.primary, scene.metric).value_or(0)) /
                                   *scene.meanLoad * 4);
            });
        }
    }

    model::History history;
    model::MapOptions options;
    MapScene scene;
    std::vector<model::Shard> shards;
};

ShardGrid::ShardGrid(const model::AnimationClock& clock)
    : canvas_(new QWidget), overlay_(new AnimationOverlay(
                                clock, [this](const auto& node, auto slot) { return locate(node, slot); }, canvas_)) {
    setWidget(canvas_);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(ShardCard::minFullSize.height());
    refreshTimer_.setInterval(16);
    refreshTimer_.callOnTimeout([this] { refreshCards(cardsPerBatch); });
}

void ShardGrid::present(model::SnapshotPtr snapshot, const model::History& history, SourceTraits traits) {
    snapshot_ = std::move(snapshot);
    ownedScene_ = std::make_shared<const OwnedScene>(*snapshot_, history, mapOptions_, traits);
    scale_ = ownedScene_->scene.scale;
    staleCardCount_ = ownedScene_->shards.size();
    const bool isReshaped = staleCardCount_ != cards_.size();
    if (isReshaped) {
        for (; cards_.size() > staleCardCount_; cards_.pop_back()) {
            cards_.back()->hide();
            cards_.back()->deleteLater();
        }
        while (cards_.size() < staleCardCount_) {
            cards_.push_back(addCard());
        }
        arrange();
    }
    refreshCards(isReshaped || !ownedScene_->scene.isCrowded ? cards_.size() : 0);
}

void ShardGrid::refreshCards(std::size_t count) {
    for (; count > 0 && staleCardCount_ > 0; --count, --staleCardCount_) {
        nextCard_ = (nextCard_ + 1) % cards_.size();
        cards_[nextCard_]->present(ownedScene_->shards[nextCard_], ownedScene_->scene);
    }
    if (staleCardCount_ == 0) {
        refreshTimer_.stop();
    } else if (!refreshTimer_.isActive()) {
        refreshTimer_.start();
    }
}

void ShardGrid::wakeAnimations() {
    overlay_->wake();
}

void ShardGrid::setOptions(const model::MapOptions& options) {
    mapOptions_ = options;
    showDrag(std::nullopt);
    Q_EMIT optionsChanged();
}

void ShardGrid::reveal(model::Slot slot) {
    const model::Node* owner = snapshot_->ownerOf(slot);
    ShardCard* card = owner ? cardOf(owner->id) : nullptr;
    const auto cell = card ? card->heatmap()->picture().grid().cellOf(slot) : std::nullopt;
    if (cell) {
        ensureWidgetVisible(card, 0, 0);
        const QSizeF cells = card->heatmap()->picture().grid().size();
        mapOptions_.viewport =
            mapOptions_.viewport.centredOn({(cell->x() + 0.5) / cells.width(), (cell->y() + 0.5) / cells.height()});
        Q_EMIT optionsChanged();
    }
}

void ShardGrid::highlightSlot(const model::SlotHighlight& highlight) {
    mapOptions_.highlight = highlight;
    mapOptions_.selected = mapOptions_.selected[highlight.slot.index()] && mapOptions_.selected.count() == 1
                               ? mapOptions_.selected
                               : model::SlotSet();
    Q_EMIT optionsChanged();
    reveal(highlight.slot);
}

void ShardGrid::zoomBy(double factor) {
    mapOptions_.viewport = mapOptions_.viewport.zoomedBy(factor);
    Q_EMIT optionsChanged();
    if (mapOptions_.selected.any()) {
        reveal(wire::toRanges(mapOptions_.selected).front().first);
    } else if (mapOptions_.highlight) {
        reveal(mapOptions_.highlight->slot);
    }
}

void ShardGrid::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

ShardCard* ShardGrid::addCard() {
    auto* card = new ShardCard(canvas_);
    const Heatmap* map = card->heatmap();
    connect(card, &ShardCard::chipToggled, this, [this, card](const model::NodeId& node, bool isOpen) {
        std::erase_if(mapOptions_.openReplicas, [card](const model::NodeId& open) { return card->holds(open); });
        if (isOpen) {
            mapOptions_.openReplicas.insert(node);
        }
        Q_EMIT optionsChanged();
    });
    connect(card, &ShardCard::killOrReviveRequested, this, &ShardGrid::killOrReviveRequested);
    connect(card, &ShardCard::menuRequested, this, &ShardGrid::menuRequested);
    connect(card, &ShardCard::detailsRequested, this, [this, card](const model::NodeId& id, QPoint position) {
        if (const model::Node* node = snapshot_->find(id)) {
            QToolTip::showText(position, describeNode(*node, *snapshot_), card);
        }
    });
    connect(map, &Heatmap::slotHovered, this, [this, card](model::Slot slot, QPoint position) {
        if (const model::Node* node = snapshot_->find(card->shown())) {
            QToolTip::showText(position, describeSlot(slot, *node, *snapshot_), card->heatmap());
        }
    });
    connect(map, &Heatmap::slotClicked, this, [this, card](model::Slot slot) {
        const MapContent& content = card->heatmap()->picture().content();
        const model::Node* owner = snapshot_->ownerOf(slot);
        const bool isHere = content.owned[slot.index()] || content.open[slot.index()];
        Q_EMIT slotClicked(isHere || !owner ? card->shown() : owner->id, slot);
    });
    connect(map, &Heatmap::slotsSelected, this, [this](const model::SlotSet& slots) {
        model::MapOptions options = mapOptions_;
        options.selected = slots;
        setOptions(options);
    });
    connect(map, &Heatmap::viewportChanged, this, [this](const model::Viewport& viewport) {
        mapOptions_.viewport = viewport;
        Q_EMIT optionsChanged();
    });
    connect(map, &Heatmap::selectionDragged, this, &ShardGrid::showDrag);
    connect(map, &Heatmap::selectionDropped, this, [this](QPoint position) {
        showDrag(std::nullopt);
        if (const ShardCard* target = dropTargetAt(position)) {
            Q_EMIT selectionDropped(target->primary());
        }
    });
    card->show();
    overlay_->raise();
    return card;
}

void ShardGrid::arrange() {
    const auto count = static_cast<int>(cards_.size());
    if (count == 0) {
        return;
    }
    const auto heightOf = [count](const Grid& grid) {
        return (count + grid.columns - 1) / grid.columns * (grid.card.height() + gap) - gap;
    };
    QSize available = maximumViewportSize();
    if (heightOf(bestGrid(count, available)) > available.height()) {
        available.rwidth() -= verticalScrollBar()->sizeHint().width() + 4;
    }
    const Grid grid = bestGrid(count, available);
    for (int index = 0; index < count; ++index) {
        const QPoint corner(index % grid.columns * (grid.card.width() + gap),
                            index / grid.columns * (grid.card.height() + gap));
        ShardCard* card = cards_[static_cast<std::size_t>(index)];
        card->setGeometry({corner, grid.card});
        card->heatmap()->setPlainWheelZooms(heightOf(grid) <= available.height());
    }
    canvas_->resize(available.width(), heightOf(grid));
    overlay_->resize(canvas_->size());
}

ShardCard* ShardGrid::cardOf(const model::NodeId& node) const {
    const auto card = std::ranges::find_if(cards_, [&](const ShardCard* each) { return each->holds(node); });
    return card == cards_.end() ? nullptr : *card;
}

ShardCard* ShardGrid::dropTargetAt(QPoint globalPosition) const {
    if (!viewport()->rect().contains(viewport()->mapFromGlobal(globalPosition))) {
        return nullptr;
    }
    for (ShardCard* card : cards_) {
        if (card->geometry().contains(canvas_->mapFromGlobal(globalPosition))) {
            return (mapOptions_.selected & ~card->heatmap()->picture().content().owned).any() ? card : nullptr;
        }
    }
    return nullptr;
}

void ShardGrid::showDrag(std::optional<QPoint> globalPosition) {
    const ShardCard* target = globalPosition ? dropTargetAt(*globalPosition) : nullptr;
    for (ShardCard* card : cards_) {
        card->setDropTarget(card == target);
    }
    if (!globalPosition) {
        overlay_->showDrag({}, {});
        return;
    }
    const QPoint position = canvas_->mapFromGlobal(*globalPosition);
    const QString slots = model::countSlots(mapOptions_.selected.count());
    overlay_->showDrag(position, target ? tr("Move %1 to %2").arg(slots, target->primaryName()) : slots);
    ensureVisible(position.x(), position.y(), 0, 20);
}

std::optional<QPointF> ShardGrid::locate(const model::NodeId& node, model::Slot slot) const {
    const ShardCard* card = cardOf(node);
    if (!card) {
        return std::nullopt;
    }
    const Heatmap* map = card->heatmap();
    if (node != card->shown()) {
        return QPointF(card->geometry().center().x(), card->geometry().bottom() - 16);
    }
    // For a cell that is out of view, the nearest point on the edge of its map is used.
    const QPointF cell = map->picture().rectOf(slot).value_or(QRectF(map->rect())).center();
    return map->mapTo(canvas_,
                      QPointF(qBound(0.0, cell.x(), 1.0 * map->width()), qBound(0.0, cell.y(), 1.0 * map->height())));
}

} // namespace widgets
