#include "widgets/slots/stage.h"

#include "model/base/text.h"
#include "widgets/slots/flights.h"
#include "widgets/slots/shard_card.h"

#include <QScrollBar>
#include <QToolTip>

#include <cmath>

namespace widgets {
namespace {

constexpr int gap = 8;
constexpr std::size_t cardsPerTurn = 10;

struct Grid {
    int columns = 1;
    QSize card;
};

/// The number of columns that gives the largest maps. If no number fits, the rows run on below the fold.
Grid bestGrid(int cards, QSize room) {
    const bool areTiny = std::cmp_greater(cards, Scene::mostFullCards);
    const QSize smallest = areTiny ? ShardCard::tiny : ShardCard::smallest;
    const int chromeHeight = areTiny ? 24 : 80;
    const int mostColumns = std::clamp((room.width() + gap) / (smallest.width() + gap), 1, cards);
    Grid best;
    int bestSide = INT_MIN;
    for (int columns = 1; columns <= mostColumns; ++columns) {
        const int rows = (cards + columns - 1) / columns;
        const QSize card((room.width() + gap) / columns - gap, (room.height() + gap) / rows - gap);
        if (const int side = std::min(card.width(), card.height() - chromeHeight); side > bestSide) {
            bestSide = side;
            best = {columns, card};
        }
    }
    const int height = std::max(best.card.height(), smallest.height());
    best.card = {std::min(best.card.width(), height * 2), height};
    return best;
}

} // namespace

/// A scene with its own copies of what it refers to.
struct Stage::Showing {
    Showing(const model::Snapshot& snapshot, model::History past, Look chosen, Setting setting)
        : history(std::move(past)), look(std::move(chosen)), scene(snapshot, history, look, setting),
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
    Look look;
    Scene scene;
    std::vector<model::Shard> shards;
};

Stage::Stage(const model::AnimationClock& reel)
    : canvas_(new QWidget),
      flights_(new Flights(reel, [this](const auto& node, auto slot) { return locate(node, slot); }, canvas_)) {
    setWidget(canvas_);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(ShardCard::smallest.height());
    turns_.setInterval(16);
    turns_.callOnTimeout([this] { refreshCards(cardsPerTurn); });
}

void Stage::present(model::SnapshotPtr snapshot, const model::History& history, Setting setting) {
    snapshot_ = std::move(snapshot);
    showing_ = std::make_shared<const Showing>(*snapshot_, history, look_, setting);
    scale_ = showing_->scene.scale;
    cardsBehind_ = showing_->shards.size();
    const bool isReshaped = cardsBehind_ != cards_.size();
    if (isReshaped) {
        for (; cards_.size() > cardsBehind_; cards_.pop_back()) {
            cards_.back()->hide();
            cards_.back()->deleteLater();
        }
        while (cards_.size() < cardsBehind_) {
            cards_.push_back(addCard());
        }
        arrange();
    }
    refreshCards(isReshaped || !showing_->scene.isCrowded ? cards_.size() : 0);
}

void Stage::refreshCards(std::size_t count) {
    for (; count > 0 && cardsBehind_ > 0; --count, --cardsBehind_) {
        nextCard_ = (nextCard_ + 1) % cards_.size();
        cards_[nextCard_]->present(showing_->shards[nextCard_], showing_->scene);
    }
    if (cardsBehind_ == 0) {
        turns_.stop();
    } else if (!turns_.isActive()) {
        turns_.start();
    }
}

void Stage::wakeFlights() {
    flights_->wake();
}

void Stage::setLook(const Look& look) {
    look_ = look;
    showDrag(std::nullopt);
    Q_EMIT lookChanged();
}

void Stage::reveal(model::Slot slot) {
    const model::Node* owner = snapshot_->ownerOf(slot);
    ShardCard* card = owner ? cardOf(owner->id) : nullptr;
    const auto cell = card ? card->heatmap()->picture().grid().cellOf(slot) : std::nullopt;
    if (cell) {
        ensureWidgetVisible(card, 0, 0);
        const QSizeF cells = card->heatmap()->picture().grid().size();
        look_.viewport =
            look_.viewport.centredOn({(cell->x() + 0.5) / cells.width(), (cell->y() + 0.5) / cells.height()});
        Q_EMIT lookChanged();
    }
}

void Stage::light(const Lit& lit) {
    look_.lit = lit;
    look_.selected =
        look_.selected[lit.slot.index()] && look_.selected.count() == 1 ? look_.selected : model::SlotSet();
    Q_EMIT lookChanged();
    reveal(lit.slot);
}

void Stage::zoomBy(double factor) {
    look_.viewport = look_.viewport.zoomedBy(factor);
    Q_EMIT lookChanged();
    if (look_.selected.any()) {
        reveal(wire::toRanges(look_.selected).front().first);
    } else if (look_.lit) {
        reveal(look_.lit->slot);
    }
}

std::set<model::NodeId> Stage::openReplicas() const {
    std::set<model::NodeId> replicas;
    for (const ShardCard* card : cards_) {
        if (card->shown() != card->primary()) {
            replicas.insert(card->shown());
        }
    }
    return replicas;
}

void Stage::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    arrange();
}

ShardCard* Stage::addCard() {
    auto* card = new ShardCard(canvas_);
    const Heatmap* map = card->heatmap();
    connect(card, &ShardCard::shownChanged, this, &Stage::lookChanged);
    connect(card, &ShardCard::killOrReviveRequested, this, &Stage::killOrReviveRequested);
    connect(card, &ShardCard::menuRequested, this, &Stage::menuRequested);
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
        Look look = look_;
        look.selected = slots;
        setLook(look);
    });
    connect(map, &Heatmap::viewportChanged, this, [this](const Viewport& viewport) {
        look_.viewport = viewport;
        Q_EMIT lookChanged();
    });
    connect(map, &Heatmap::selectionDragged, this, &Stage::showDrag);
    connect(map, &Heatmap::selectionDropped, this, [this](QPoint position) {
        showDrag(std::nullopt);
        if (const ShardCard* target = dropTargetAt(position)) {
            Q_EMIT selectionDropped(target->primary());
        }
    });
    card->show();
    flights_->raise();
    return card;
}

void Stage::arrange() {
    const auto count = static_cast<int>(cards_.size());
    if (count == 0) {
        return;
    }
    const auto heightOf = [count](const Grid& grid) {
        return (count + grid.columns - 1) / grid.columns * (grid.card.height() + gap) - gap;
    };
    QSize room = maximumViewportSize();
    if (heightOf(bestGrid(count, room)) > room.height()) {
        room.rwidth() -= verticalScrollBar()->sizeHint().width() + 4;
    }
    const Grid grid = bestGrid(count, room);
    for (int index = 0; index < count; ++index) {
        const QPoint corner(index % grid.columns * (grid.card.width() + gap),
                            index / grid.columns * (grid.card.height() + gap));
        ShardCard* card = cards_[static_cast<std::size_t>(index)];
        card->setGeometry({corner, grid.card});
        card->heatmap()->setPlainWheelZooms(heightOf(grid) <= room.height());
    }
    canvas_->resize(room.width(), heightOf(grid));
    flights_->resize(canvas_->size());
}

ShardCard* Stage::cardOf(const model::NodeId& node) const {
    const auto card = std::ranges::find_if(cards_, [&](const ShardCard* each) { return each->holds(node); });
    return card == cards_.end() ? nullptr : *card;
}

ShardCard* Stage::dropTargetAt(QPoint globalPosition) const {
    if (!viewport()->rect().contains(viewport()->mapFromGlobal(globalPosition))) {
        return nullptr;
    }
    for (ShardCard* card : cards_) {
        if (card->geometry().contains(canvas_->mapFromGlobal(globalPosition))) {
            return (look_.selected & ~card->heatmap()->picture().content().owned).any() ? card : nullptr;
        }
    }
    return nullptr;
}

void Stage::showDrag(std::optional<QPoint> globalPosition) {
    const ShardCard* target = globalPosition ? dropTargetAt(*globalPosition) : nullptr;
    for (ShardCard* card : cards_) {
        card->setDropTarget(card == target);
    }
    if (!globalPosition) {
        flights_->showDrag({}, {});
        return;
    }
    const QPoint position = canvas_->mapFromGlobal(*globalPosition);
    const QString slots = model::countSlots(look_.selected.count());
    flights_->showDrag(position, target ? tr("Move %1 to %2").arg(slots, target->primaryName()) : slots);
    ensureVisible(position.x(), position.y(), 0, 20);
}

std::optional<QPointF> Stage::locate(const model::NodeId& node, model::Slot slot) const {
    const ShardCard* card = cardOf(node);
    if (!card) {
        return std::nullopt;
    }
    const Heatmap* map = card->heatmap();
    if (node != card->shown()) {
        return QPointF(card->geometry().center().x(), card->geometry().bottom() - 16);
    }
    // A cell that is out of view is stood in for by the nearest edge of its map.
    const QPointF cell = map->picture().rectOf(slot).value_or(QRectF(map->rect())).center();
    return map->mapTo(canvas_,
                      QPointF(qBound(0.0, cell.x(), 1.0 * map->width()), qBound(0.0, cell.y(), 1.0 * map->height())));
}

} // namespace widgets
