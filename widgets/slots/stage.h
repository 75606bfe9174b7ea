// A card for each shard, in as many rows as make the maps largest, with the flights drawn over them.
#pragma once

#include "model/recording/animation_clock.h"
#include "widgets/slots/scene.h"

#include <QScrollArea>
#include <QTimer>

namespace widgets {

class Flights;

class ShardCard;

class Stage : public QScrollArea {
    Q_OBJECT

public:
    explicit Stage(const model::AnimationClock& reel);

    void present(model::SnapshotPtr snapshot, const model::History& history, Setting setting = {});
    void wakeFlights();

    const Look& look() const { return look_; }
    void setLook(const Look& look);
    /// Scrolls to the slot's card, and pans to its cell if the maps are zoomed.
    void reveal(model::Slot slot);
    void light(const Lit& lit);
    /// Zooms around the lit slot or the selection if there is one, and otherwise around the middle.
    void zoomBy(double factor);
    const ColourScale& scale() const { return scale_; }
    std::set<model::NodeId> openReplicas() const;

Q_SIGNALS:
    /// After any change of the look, or of whose maps are up. The owner is to call present again.
    void lookChanged();
    void slotClicked(const model::NodeId& node, model::Slot slot);
    void selectionDropped(const model::NodeId& primary);
    void killOrReviveRequested(const model::NodeId& node);
    void menuRequested(const model::NodeId& node, QPoint globalPosition);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Showing;

    /// Brings this many of the cards that are behind up to date.
    void refreshCards(std::size_t count);
    ShardCard* addCard();
    void arrange();
    ShardCard* cardOf(const model::NodeId& node) const;
    /// The card under the pointer, if the selection has anything to bring to it.
    ShardCard* dropTargetAt(QPoint globalPosition) const;
    void showDrag(std::optional<QPoint> globalPosition);
    std::optional<QPointF> locate(const model::NodeId& node, model::Slot slot) const;

    model::SnapshotPtr snapshot_ = std::make_shared<model::Snapshot>();
    Look look_;
    ColourScale scale_;
    QWidget* canvas_;
    Flights* flights_;
    std::vector<ShardCard*> cards_;
    /// A hundred maps take longer than a frame to paint, so they take turns.
    std::shared_ptr<const Showing> showing_;
    std::size_t nextCard_ = 0;
    std::size_t cardsBehind_ = 0;
    QTimer turns_;
};

} // namespace widgets
