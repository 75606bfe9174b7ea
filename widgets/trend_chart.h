// The last minute of one figure: a line for each node, or for the imbalance a line for each measure of load.
#pragma once

#include "model/history.h"

#include <QChartView>

class QCategoryAxis;
class QLineSeries;

namespace widgets {

class TrendChart : public QChartView {
    Q_OBJECT

public:
    enum class Figure { Keys, Memory, Requests, Imbalance };

    explicit TrendChart(QWidget* parent = nullptr);

    void present(Figure figure, const model::History& history, const model::Snapshot& snapshot);

    struct Line {
        QString name;
        QPen pen;
        bool inLegend = true;
        QList<QPointF> points{};

        bool operator==(const Line&) const = default;
    };

protected:
    void changeEvent(QEvent* event) override;

private:
    void restyle();
    void setLines(std::vector<Line> lines);
    void setRange(Figure figure, double highest);

    QCategoryAxis* timeAxis_;
    QCategoryAxis* valueAxis_;
    std::vector<QLineSeries*> series_;
    std::vector<Line> lines_;
    std::optional<std::pair<Figure, double>> range_;
};

} // namespace widgets
