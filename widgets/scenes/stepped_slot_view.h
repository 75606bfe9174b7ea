// One slot between two steps of its move: its keys and marks on both nodes, and the redirect that a client gets for
// a key that has moved.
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
    /// What is shown of the source or the target.
    struct NodeBox {
        model::Member node;
        QString ownership;
        QString mark;
        QStringList keys;
        std::uint64_t keyCount = 0;
    };

    /// Larger than the widget's where there is room.
    QFont baseFont() const;
    void paintNode(QPainter& painter, const NodeBox& shown, const QRectF& box) const;
    void paintClient(QPainter& painter, const QRectF& source, const QRectF& target) const;

    NodeBox source_;
    NodeBox target_;
    /// A client's request, the source's redirect and the client's retry: in plain words, and as they were sent. Empty
    /// until a key has moved.
    QStringList plainExchange_;
    QStringList exchange_;
};

} // namespace widgets
