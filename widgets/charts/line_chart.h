// Lines over labelled axes, in the theme's colours.
#pragma once

#include <QChartView>

#include <functional>

class QCategoryAxis;
class QLineSeries;

namespace widgets {

struct Plot {
    struct Line {
        QString name;
        QPen pen;
        bool inLegend = true;
        QList<QPointF> points{};

        bool operator==(const Line&) const = default;
    };
    struct Axis {
        double least = 0;
        double most = 1;
        std::vector<std::pair<double, QString>> labels{};

        /// From zero, in a few round steps that reach `highest`.
        static Axis upTo(double highest, const std::function<QString(double)>& format);
        bool operator==(const Axis&) const = default;
    };

    std::vector<Line> lines;
    Axis across{};
    Axis up{};
    QString title{};

    double highest() const;
};

class LineChart : public QChartView {
    Q_OBJECT

public:
    explicit LineChart(QWidget* parent = nullptr);

    void present(Plot plot);

protected:
    void changeEvent(QEvent* event) override;

private:
    void restyle();

    QCategoryAxis* across_;
    QCategoryAxis* up_;
    std::vector<QLineSeries*> series_;
    Plot plot_;
};

} // namespace widgets
