// One slot between two steps of its move: its keys and marks on both nodes, and the way of a client that asks for a
// key.
#pragma once

#include "model/scenes/moves.h"

#include <QWidget>

namespace widgets {

class SteppedSlotView : public QWidget {
    Q_OBJECT

public:
    SteppedSlotView();

    void present(const model::SteppedSlot& stepped);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// What one of the two nodes has.
    struct End {
        model::Member node;
        QString ownership;
        QString mark;
        QStringList keys;
        std::uint64_t keyCount = 0;
    };

    /// Larger than the widget's where there is room.
    QFont type() const;
    void paintEnd(QPainter& painter, const End& end, const QRectF& box) const;
    void paintClient(QPainter& painter, const QRectF& source, const QRectF& target) const;

    End source_;
    End target_;
    /// The question, the source's answer and the second question: in plain words, and as they were sent. Empty until a
    /// key has left.
    QStringList words_;
    QStringList exchange_;
};

} // namespace widgets
