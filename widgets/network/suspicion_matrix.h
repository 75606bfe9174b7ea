// Shows which nodes have flagged which as PFAIL or FAIL: a row for each node's view, and a column for each node in it.
#pragma once

#include "model/topology/snapshot.h"

#include <QWidget>

namespace widgets {

class SuspicionMatrix : public QWidget {
    Q_OBJECT

public:
    enum class Opinion { Unknown, Fine, Suspected, Failed };

    SuspicionMatrix();

    void present(model::SnapshotPtr snapshot, std::optional<model::NodeId> observer);
    Opinion opinionAt(std::size_t row, std::size_t column) const { return opinions_.at(row).at(column); }

Q_SIGNALS:
    void observerChosen(const model::NodeId& observer);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF cell(std::size_t row, std::size_t column) const;
    /// The row and the column.
    std::optional<std::pair<std::size_t, std::size_t>> cellAt(QPointF point) const;
    QString describe(std::size_t row, std::size_t column) const;
    void paintNames(QPainter& painter) const;

    model::SnapshotPtr snapshot_ = std::make_shared<model::Snapshot>();
    std::optional<model::NodeId> observer_;
    std::vector<std::vector<Opinion>> opinions_;
    std::vector<bool> answering_;
};

} // namespace widgets
