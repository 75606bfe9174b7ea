// A line chart in the theme's colours. `Plot` holds its data, and `LineChart` draws it with Qt Charts.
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
        /// Whether its name stands at its end.
        bool isLabelled = true;
        QList<QPointF> points{};

        bool operator==(const Line&) const = default;
    };
    struct Axis {
        double min = 0;
        double max = 1;
        std::vector<std::pair<double, QString>> labels{};

        /// An axis from zero to at least `highest`, with labels at round values.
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
    const Plot& plot() const { return plot_; }

protected:
    void changeEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

private:
    void restyle();
    void makeRoomForLabels();

    QCategoryAxis* xAxis_;
    QCategoryAxis* yAxis_;
    std::vector<QLineSeries*> series_;
    Plot plot_;
};

} // namespace widgets
