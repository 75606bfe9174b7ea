// The nodes in a column for each zone, with what the loss of that zone would do.
#pragma once

#include "model/topology/zones.h"

#include <QWidget>

namespace widgets {

class ZonePicture : public QWidget {
    Q_OBJECT

public:
    ZonePicture();

    void present(const model::SnapshotPtr& snapshot);

Q_SIGNALS:
    void menuRequested(const model::NodeId& node, QPoint globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Column {
        QString title;
        model::NodeList primaries{};
        model::NodeList replicas{};
        /// None while the zone of some node is not known.
        std::optional<model::ZoneLoss> loss{};
    };

    void paintColumn(QPainter& painter, const Column& column, QRectF area);
    void paintNodes(QPainter& painter, const QString& title, const model::NodeList& nodes, QRectF area,
                    std::size_t largestGroupSize);
    static void paintVerdict(QPainter& painter, const model::ZoneLoss& loss, QRectF area);

    model::SnapshotPtr snapshot_;
    std::vector<Column> columns_;
    /// Where each node was last painted.
    std::vector<std::pair<QRectF, model::NodeId>> discs_;
};

} // namespace widgets
