// The failover of the moment, or else the last one: its failure reports and votes against the majority, and its epoch.
#pragma once

#include "model/recording/history.h"

#include <QWidget>

namespace widgets {

class ElectionView : public QWidget {
    Q_OBJECT

public:
    ElectionView();

    /// What it shows is also its accessible description.
    void present(const model::Snapshot& snapshot, const model::History& history, bool isTapped);

    /// A paragraph, and for a count also a pip for each voter.
    struct Line {
        QString text;
        std::optional<qsizetype> count{};
        bool isAlarm = false;

        bool operator==(const Line&) const = default;
    };

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPips(QPainter& painter, const QRectF& row, qsizetype count) const;

    QString title_;
    std::vector<Line> lines_;
    qsizetype voters_ = 0;
};

} // namespace widgets
