#include "widgets/cards/shard_grid.h"

#include "model/base/text.h"
#include "widgets/cards/animation_overlay.h"
#include "widgets/cards/shard_card.h"
#include "widgets/cards/shard_overview.h"
#include "widgets/common/node_status.h"
#include "widgets/export/picture_file.h"
#include "widgets/slots/slot_ribbon.h"

#include <QLineEdit>
#include <QToolTip>

namespace widgets {
namespace {

/// The number of columns that gives the largest maps, below each card's `chromeHeight` of text.
int bestColumns(int cards, QSize available, int chromeHeight) {
    int best = 1;
    int bestSide = INT_MIN;
    for (int columns = 1; columns <= cards; ++columns) {
        const int rows = (cards + columns - 1) / columns;
        const int side = std::min(available.width() / columns * 7 / 10, available.height() / rows - chromeHeight);
        if (side > bestSide) {
            bestSide = side;
            best = columns;
        }
    }
    return best;
}

} // namespace

ShardGrid::ShardGrid(const model::AnimationClock& clock)
    : ribbon_(new SlotRibbon(this)), search_(new QLineEdit(this)), overview_(new ShardOverview(this)),
      overlay_(new AnimationOverlay(
          clock, {std::bind_front(&ShardGrid::areaOf, this), std::bind_front(&ShardGrid::locate, this)}, this)) {
    connectOverview();
    connectSelection(ribbon_);
    connect(ribbon_, &SlotRibbon::slotHovered, this, [this](model::Slot slot, QPoint position) {
        if (!snapshot_->nodes.empty()) {
            const model::Node* owner = snapshot_->ownerOf(slot);
            QToolTip::showText(position, slotToolTip(slot, owner ? *owner : snapshot_->nodes.front(), *snapshot_),
                               ribbon_);
        }
    });
}

void ShardGrid::connectOverview() {
    search_->setObjectName("findNode");
    search_->setAccessibleName(tr("Find a node by name or address"));
    search_->setPlaceholderText(search_->accessibleName());
    search_->hide();
    overview_->hide();
    connect(search_, &QLineEdit::textEdited, this, [this](const QString& text) {
        mapOptions_.searchedNode = text;
        mapOptions_.focusedNode.reset();
        Q_EMIT optionsChanged();
    });
    connect(overview_, &ShardOverview::shardChosen, this, [this](const model::NodeId& primary) {
        mapOptions_.focusedNode = primary;
        Q_EMIT optionsChanged();
    });
    connect(overview_, &ShardOverview::menuRequested, this, &ShardGrid::menuRequested);
    connect(overview_, &ShardOverview::detailsRequested, this, &ShardGrid::showDetails);
}

template <typename Source>
void ShardGrid::connectSelection(const Source* source) {
    connect(source, &Source::slotsSelected, this, [this](const model::SlotSet& slots) {
        model::MapOptions options = mapOptions_;
        options.selected = slots;
        setOptions(options);
    });
    connect(source, &Source::selectionDragged, this, &ShardGrid::showDrag);
    connect(source, &Source::selectionDropped, this, [this](QPoint position) {
        showDrag(std::nullopt);
        if (const model::Node* target = dropTargetAt(position)) {
            Q_EMIT selectionDropped(model::NodeId(target->id));
        }
    });
}

QSize ShardGrid::minimumSizeHint() const {
    return {16 * fontMetrics().height(), 9 * fontMetrics().height()};
}

void ShardGrid::present(model::SnapshotPtr snapshot, const model::History& history, SourceTraits traits) {
    snapshot_ = std::move(snapshot);
    const MapContext context(*snapshot_, history, mapOptions_, traits);
    scale_ = context.scale;
    std::vector<model::Shard> shards = snapshot_->shards();
    const bool hasOverview = shards.size() > maxCards;
    if (hasOverview) {
        shards = {overview_->present(std::move(shards), context)};
    }
    if (shards.size() != cards_.size() || hasOverview == overview_->isHidden()) {
        for (; cards_.size() > shards.size(); cards_.pop_back()) {
            cards_.back()->hide();
            cards_.back()->deleteLater();
        }
        while (cards_.size() < shards.size()) {
            cards_.push_back(addCard());
        }
        overview_->setVisible(hasOverview);
        // A slide has no controls.
        search_->setVisible(hasOverview && !isForExport(*this));
        setTabOrderOfCards();
        arrange();
    }
    for (std::size_t index = 0; index < shards.size(); ++index) {
        cards_[index]->present(shards[index], context);
    }
    ribbon_->present(*snapshot_, mapOptions_.selected);
    overlay_->setMoves(context.moves);
}

void ShardGrid::setPins(const std::vector<std::string>& keys, bool isRefused) {
    ribbon_->setPins(keys, isRefused);
    arrange();
}

void ShardGrid::wakeAnimations() {
    overlay_->wake();
}

void ShardGrid::setOptions(const model::MapOptions& options) {
    mapOptions_ = options;
    if (search_->text() != options.searchedNode) {
        search_->setText(options.searchedNode);
    }
    showDrag(std::nullopt);
    Q_EMIT optionsChanged();
}

void ShardGrid::reveal(model::Slot slot) {
    const model::Node* owner = snapshot_->ownerOf(slot);
    if (owner && !overview_->isHidden()) {
        mapOptions_.focusedNode = owner->id;
        Q_EMIT optionsChanged();
    }
    const ShardCard* card = owner ? cardOf(owner->id) : nullptr;
    const auto cell = card ? card->heatmap()->picture().grid().cellOf(slot) : std::nullopt;
    if (cell) {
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

ShardCard* ShardGrid::addCard() {
    auto* card = new ShardCard(this);
    const Heatmap* map = card->heatmap();
    connect(card, &ShardCard::replicaToggled, this, [this, card](const model::NodeId& node, bool isOpen) {
        std::erase_if(mapOptions_.openReplicas, [card](const model::NodeId& open) { return card->holds(open); });
        if (isOpen) {
            mapOptions_.openReplicas.insert(node);
        }
        Q_EMIT optionsChanged();
    });
    connect(card, &ShardCard::killRequested, this, &ShardGrid::killRequested);
    connect(card, &ShardCard::reviveRequested, this, &ShardGrid::reviveRequested);
    connect(card, &ShardCard::controlsChanged, this, &ShardGrid::setTabOrderOfCards);
    connect(card, &ShardCard::menuRequested, this, &ShardGrid::menuRequested);
    connect(card, &ShardCard::detailsRequested, this, &ShardGrid::showDetails);
    connect(map, &Heatmap::slotHovered, this, [this, card](model::Slot slot, QPoint position) {
        if (const model::Node* node = snapshot_->find(card->shown())) {
            QToolTip::showText(position, slotToolTip(slot, *node, *snapshot_), card->heatmap());
        }
    });
    connect(map, &Heatmap::slotClicked, this, [this, card](model::Slot slot) {
        const MapContent& content = card->heatmap()->picture().content();
        const model::Node* owner = snapshot_->ownerOf(slot);
        const bool isHere = content.owned[slot.index()] || content.open[slot.index()];
        Q_EMIT slotClicked(isHere || !owner ? card->shown() : owner->id, slot);
    });
    connect(map, &Heatmap::viewportChanged, this, [this](const model::Viewport& viewport) {
        mapOptions_.viewport = viewport;
        Q_EMIT optionsChanged();
    });
    connectSelection(map);
    card->show();
    overlay_->raise();
    return card;
}

void ShardGrid::arrange() {
    const int unit = fontMetrics().height();
    const int gap = cards_.size() > 12 ? 4 : unit / 2;
    overlay_->setGeometry(rect());
    ribbon_->setGeometry(0, 0, width(), ribbon_->sizeHint().height());
    QRect rest = rect().adjusted(0, ribbon_->height() + 3, 0, 0);
    if (!overview_->isHidden()) {
        const int cardWidth = std::min(width() / 4, 18 * unit);
        overview_->setGeometry(rest.adjusted(cardWidth + gap, 0, 0, 0));
        search_->setGeometry(rest.left(), rest.top(), cardWidth, search_->sizeHint().height());
        rest = {QPoint(0, search_->geometry().bottom() + gap), QPoint(cardWidth - 1, rest.bottom())};
    }
    const auto count = static_cast<int>(cards_.size());
    const int columns = bestColumns(count, rest.size(), (count > 12 ? 2 : 4) * unit);
    for (int index = 0; ShardCard* card : cards_) {
        const int stepDown = (rest.height() + gap) / ((count + columns - 1) / columns);
        const int stepAcross = std::min((rest.width() + gap) / columns, 3 * stepDown);
        const auto [row, column] = std::div(index++, columns);
        card->setGeometry(rest.left() + column * stepAcross, rest.top() + row * stepDown, stepAcross - gap,
                          stepDown - gap);
    }
    overlay_->placeArrows();
}

/// Qt puts a new widget at the end of the window's tab order, so a new card must be moved to its place in it.
void ShardGrid::setTabOrderOfCards() {
    QWidget* last = overview_;
    for (const ShardCard* card : cards_) {
        last = card->setTabOrderAfter(last);
    }
}

ShardCard* ShardGrid::cardOf(const model::NodeId& node) const {
    const auto card = std::ranges::find_if(cards_, [&](const ShardCard* each) { return each->holds(node); });
    return card == cards_.end() ? nullptr : *card;
}

const model::Node* ShardGrid::dropTargetAt(QPoint globalPosition) const {
    std::optional<model::NodeId> id;
    if (!overview_->isHidden()) {
        id = overview_->primaryAt(overview_->mapFromGlobal(globalPosition));
    }
    for (const ShardCard* card : cards_) {
        if (card->geometry().contains(mapFromGlobal(globalPosition))) {
            id = card->primary();
        }
    }
    const model::Node* node = id ? snapshot_->find(*id) : nullptr;
    return node && (mapOptions_.selected & ~wire::toSet(node->slots)).any() ? node : nullptr;
}

void ShardGrid::showDrag(std::optional<QPoint> globalPosition) {
    const model::Node* target = globalPosition ? dropTargetAt(*globalPosition) : nullptr;
    for (ShardCard* card : cards_) {
        card->setDropTarget(target && card->primary() == target->id);
    }
    if (!globalPosition) {
        overlay_->showDrag({}, {});
        return;
    }
    const QString slots = model::countSlots(mapOptions_.selected.count());
    overlay_->showDrag(mapFromGlobal(*globalPosition), target ? tr("Move %1 to %2").arg(slots, target->name) : slots);
}

void ShardGrid::showDetails(const model::NodeId& node, QPoint globalPosition) {
    if (const model::Node* found = snapshot_->find(node)) {
        QToolTip::showText(globalPosition, nodeToolTip(*found, *snapshot_), this);
    }
}

std::optional<QRectF> ShardGrid::areaOf(const model::NodeId& node) const {
    if (!overview_->isHidden()) {
        const auto tile = overview_->rectOf(node);
        return tile ? std::optional(tile->translated(overview_->pos())) : std::nullopt;
    }
    const ShardCard* card = cardOf(node);
    return card ? std::optional<QRectF>(card->heatmap()->geometry().translated(card->pos())) : std::nullopt;
}

std::optional<QPointF> ShardGrid::locate(const model::NodeId& node, model::Slot slot) const {
    const auto area = areaOf(node);
    if (!area || !overview_->isHidden()) {
        return area ? std::optional(area->center()) : std::nullopt;
    }
    const ShardCard* card = cardOf(node);
    if (node != card->shown()) {
        return QPointF(card->geometry().center().x(), card->geometry().bottom() - fontMetrics().height());
    }
    return area->topLeft() + card->heatmap()->picture().placeOf(slot);
}

} // namespace widgets
