// The main view of the slots: the ribbon, and below it a card for each shard, all in view at once. With too many
// shards for that, an overview has them all, and one of them has a card. An `AnimationOverlay` lies on top.
#pragma once

#include "model/recording/animation_clock.h"
#include "widgets/slots/map_context.h"

#include <QWidget>

class QLineEdit;

namespace widgets {

class AnimationOverlay;
class ShardCard;
class ShardOverview;
class SlotRibbon;

class ShardGrid : public QWidget {
    Q_OBJECT

public:
    static constexpr std::size_t maxCards = 30;

    explicit ShardGrid(const model::AnimationClock& clock);

    void present(model::SnapshotPtr snapshot, const model::History& history, SourceTraits traits = {});
    void setPins(const std::vector<std::string>& keys, bool isRefused);
    void wakeAnimations();

    const model::MapOptions& options() const { return mapOptions_; }
    void setOptions(const model::MapOptions& options);
    /// Shows the slot's card, and pans to its cell if the maps are zoomed.
    void reveal(model::Slot slot);
    void highlightSlot(const model::SlotHighlight& highlight);
    /// Zooms around the highlighted slot or the selection if there is one, and otherwise around the middle.
    void zoomBy(double factor);
    const ColourScale& scale() const { return scale_; }
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    /// The map options have changed. The owner must call `present` again.
    void optionsChanged();
    void slotClicked(const model::NodeId& node, model::Slot slot);
    void selectionDropped(const model::NodeId& primary);
    void killRequested(const model::NodeId& node);
    void reviveRequested(const model::NodeId& node);
    void menuRequested(const model::NodeId& node, QPoint globalPosition);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    void connectOverview();
    /// For a map or the ribbon.
    template <typename Source>
    void connectSelection(const Source* source);
    ShardCard* addCard();
    void arrange();
    void setTabOrderOfCards();
    ShardCard* cardOf(const model::NodeId& node) const;
    /// The primary under the pointer, unless it already owns every selected slot.
    const model::Node* dropTargetAt(QPoint globalPosition) const;
    void showDrag(std::optional<QPoint> globalPosition);
    void showDetails(const model::NodeId& node, QPoint globalPosition);
    std::optional<QRectF> areaOf(const model::NodeId& node) const;
    std::optional<QPointF> locate(const model::NodeId& node, model::Slot slot) const;

    model::SnapshotPtr snapshot_ = std::make_shared<model::Snapshot>();
    model::MapOptions mapOptions_;
    ColourScale scale_;
    SlotRibbon* ribbon_;
    QLineEdit* search_;
    ShardOverview* overview_;
    std::vector<ShardCard*> cards_;
    AnimationOverlay* overlay_;
};

} // namespace widgets
