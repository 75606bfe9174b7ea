// What travels between the cards, drawn over them: moved keys, redirects, and slots being dragged.
// A frame is a function of the recent events and the time.
#pragma once

#include "model/event.h"

#include <QTimer>
#include <QWidget>

#include <deque>

namespace widgets {

class Flights : public QWidget {
    Q_OBJECT

public:
    /// Where a slot's cell is on a node's card, if that node is on the stage.
    using Locator = std::function<std::optional<QPointF>(const model::NodeId&, model::Slot)>;

    Flights(Locator locate, QWidget* parent);

    /// Ignores the events that it does not draw.
    void launch(const model::Event& event);
    bool isFlying() const { return !events_.empty(); }
    /// An empty label ends the drag.
    void showDrag(QPoint position, const QString& label);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void advance();
    void placeCells(const model::Event& event, double seconds);
    void paintRedirect(QPainter& painter, const model::Event& event, double seconds) const;
    void paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) const;

    Locator locate_;
    std::deque<model::Event> events_;
    QTimer frames_;
    QList<QRectF> cells_; // of this frame
    QRect drawn_;         // around all that this frame has in it
    QPoint dragPosition_;
    QString dragLabel_;
};

} // namespace widgets
