// Shows what one partitioning scheme does when the number of nodes changes: a sample of the keys as dots in their
// nodes' colours, the share that moves, and the keys on each node.
#pragma once

#include "model/teaching/schemes.h"
#include "widgets/common/transition.h"

#include <QWidget>

namespace widgets {

class SchemeCard : public QWidget {
    Q_OBJECT

public:
    SchemeCard();

    /// Starts an animation in which the keys that move change colour.
    void present(std::shared_ptr<const model::Placement> placement);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintDots(QPainter& painter, const QRectF& area) const;
    void paintKey(QPainter& painter, std::size_t key, QPointF centre) const;
    void paintRing(QPainter& painter, const QRectF& area) const;
    void paintBars(QPainter& painter, const QRectF& area) const;

    std::shared_ptr<const model::Placement> placement_;
    Transition change_;
};

} // namespace widgets
