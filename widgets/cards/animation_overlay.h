// A transparent layer over the shard cards with an arrow for each move, the moving cells, redirects, and the label of
// a drag. Each frame depends only on the recent events and the time, so a replay looks like the live view.
#pragma once

#include "model/scenes/moves.h"
#include "widgets/common/animator.h"
#include "widgets/common/drawing.h"

#include <QWidget>

namespace widgets {

class AnimationOverlay : public QWidget {
    Q_OBJECT

public:
    /// Both give nothing for a node that is not drawn.
    struct Locator {
        std::function<std::optional<QRectF>(const model::NodeId&)> mapOf;
        std::function<std::optional<QPointF>(const model::NodeId&, model::Slot)> cellOf;
    };

    AnimationOverlay(const model::AnimationClock& clock, Locator locate, QWidget* parent);

    /// Call this when the clock has new events, or its time has changed.
    void wake() { animator_.wake(); }
    void setMoves(std::vector<model::MoveInProgress> moves);
    /// Call this when the cards have moved.
    void placeArrows();
    /// An empty label ends the drag.
    void showDrag(QPoint position, const QString& label);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Arrow {
        QLineF line;
        QString label;
        /// The share of the move that is done.
        double progress = 0;

        bool operator==(const Arrow&) const = default;
    };

    QRect boundsOf(const Arrow& arrow) const;
    void paintMove(QPainter& painter, const Arrow& arrow) const;
    bool advance(model::Time now);
    void placeCells(const model::Event& event, double seconds, std::size_t cellLimit);
    void paintRedirect(QPainter& painter, const model::Event& event, double seconds) const;
    void paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) const;

    const model::AnimationClock& clock_;
    Locator locate_;
    Animator animator_;
    std::vector<model::MoveInProgress> moves_;
    std::vector<Arrow> arrows_;
    model::Events events_;
    model::Time now_{};
    QList<QRectF> cells_; // the moving cells of this frame
    QRect drawn_;         // the bounding rectangle of this frame
    QPoint dragPosition_;
    QString dragLabel_;
};

} // namespace widgets
