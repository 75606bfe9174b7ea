// The main view of the slots: a grid with a `ShardCard` for each shard, in as many rows as make the maps largest, and
// an `AnimationOverlay` on top.
#pragma once

#include "model/recording/animation_clock.h"
#include "widgets/slots/map_scene.h"

#include <QScrollArea>
#include <QTimer>

namespace widgets {

class AnimationOverlay;
class ShardCard;

class ShardGrid : public QScrollArea {
    Q_OBJECT

public:
    explicit ShardGrid(const model::AnimationClock& clock);

    void present(model::SnapshotPtr snapshot, const model::History& history, SourceTraits traits = {});
    void wakeAnimations();

    const model::MapOptions& options() const { return mapOptions_; }
    void setOptions(const model::MapOptions& options);
    /// Scrolls to the slot's card, and pans to its cell if the maps are zoomed.
    void reveal(model::Slot slot);
    void highlightSlot(const model::SlotHighlight& highlight);
    /// Zooms around the highlighted slot or the selection if there is one, and otherwise around the middle.
    void zoomBy(double factor);
    const ColourScale& scale() const { return scale_; }

Q_SIGNALS:
    /// The map options have changed. The owner must call `present` again.
    void optionsChanged();
    void slotClicked(const model::NodeId& node, model::Slot slot);
    void selectionDropped(const model::NodeId& primary);
    void killOrReviveRequested(const model::NodeId& node);
    void menuRequested(const model::NodeId& node, QPoint globalPosition);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct OwnedScene;

    /// Updates up to `count` stale cards.
    void refreshCards(std::size_t count);
    ShardCard* addCard();
    void arrange();
    ShardCard* cardOf(const model::NodeId& node) const;
    /// The card under the pointer, unless its node already owns every selected slot.
    ShardCard* dropTargetAt(QPoint globalPosition) const;
    void showDrag(std::optional<QPoint> globalPosition);
    std::optional<QPointF> locate(const model::NodeId& node, model::Slot slot) const;

    model::SnapshotPtr snapshot_ = std::make_shared<model::Snapshot>();
    model::MapOptions mapOptions_;
    ColourScale scale_;
    QWidget* canvas_;
    AnimationOverlay* overlay_;
    std::vector<ShardCard*> cards_;
    /// A hundred maps take longer than a frame to paint, so a timer updates them from this, a batch at a time.
    std::shared_ptr<const OwnedScene> ownedScene_;
    std::size_t nextCard_ = 0;
    std::size_t staleCardCount_ = 0;
    QTimer refreshTimer_;
};

} // namespace widgets
