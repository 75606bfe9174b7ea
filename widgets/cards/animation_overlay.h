// A transparent layer over the shard cards that animates moved keys and redirects, and labels a drag of slots.
// Each frame depends only on the recent events and the time, so a replay looks like the live view.
#pragma once

#include "widgets/common/animator.h"

#include <QWidget>

namespace widgets {

class AnimationOverlay : public QWidget {
    Q_OBJECT

public:
    /// Returns the position of a slot's cell on a node's card, or nothing if the node has no card.
    using Locator = std::function<std::optional<QPointF>(const model::NodeId&, model::Slot)>;

    AnimationOverlay(const model::AnimationClock& clock, Locator locate, QWidget* parent);

    /// Call this when the clock has new events, or its time has changed.
    void wake() { animator_.wake(); }
    bool isAnimating() const { return !events_.empty(); }
    /// An empty label ends the drag.
    void showDrag(QPoint position, const QString& label);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool advance(model::Time now);
    void placeCells(const model::Event& event, double seconds, std::size_t cellLimit);
    void paintRedirect(QPainter& painter, const model::Event& event, double seconds) const;
    void paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) const;

    const model::AnimationClock& clock_;
    Locator locate_;
    Animator animator_;
    model::Events events_;
    model::Time now_{};
    QList<QRectF> cells_; // the moving cells of this frame
    QRect drawn_;         // the bounding rectangle of this frame
    QPoint dragPosition_;
    QString dragLabel_;
};

} // namespace widgets
