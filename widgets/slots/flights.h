// What travels between the cards, drawn over them: moved keys, redirects, and slots being dragged.
// A frame is a function of the recent events and the time.
#pragma once

#include "widgets/theme/reel.h"

#include <QWidget>

namespace widgets {

class Flights : public QWidget {
    Q_OBJECT

public:
    /// Where a slot's cell is on a node's card, if that node is on the stage.
    using Locator = std::function<std::optional<QPointF>(const model::NodeId&, model::Slot)>;

    Flights(const model::AnimationClock& reel, Locator locate, QWidget* parent);

    /// To be called when the reel has new events, or another time.
    void wake() { animator_.wake(); }
    bool isFlying() const { return !events_.empty(); }
    /// An empty label ends the drag.
    void showDrag(QPoint position, const QString& label);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    bool advance(model::Time now);
    void placeCells(const model::Event& event, double seconds, std::size_t most);
    void paintRedirect(QPainter& painter, const model::Event& event, double seconds) const;
    void paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) const;

    const model::AnimationClock& reel_;
    Locator locate_;
    Animator animator_;
    model::Events events_;
    model::Time now_{};
    QList<QRectF> cells_; // of this frame
    QRect drawn_;         // around all that this frame has in it
    QPoint dragPosition_;
    QString dragLabel_;
};

} // namespace widgets
