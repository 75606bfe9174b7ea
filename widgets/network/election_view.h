// Shows the current failover, or else the last one: its failure reports and votes, the majority needed, and its epoch.
#pragma once

#include "model/recording/history.h"

#include <QWidget>

namespace widgets {

class ElectionView : public QWidget {
    Q_OBJECT

public:
    ElectionView();

    /// Also sets the accessible description to the text shown.
    void present(const model::Snapshot& snapshot, const model::History& history, bool isTapped);

    /// A paragraph. One with a count is followed by a bar with a segment for each voter.
    struct Line {
        QString text;
        std::optional<qsizetype> count{};
        bool isAlarm = false;

        bool operator==(const Line&) const = default;
    };

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintVoteBar(QPainter& painter, const QRectF& row, qsizetype count) const;

    QString title_;
    std::vector<Line> lines_;
    qsizetype voters_ = 0;
};

} // namespace widgets
