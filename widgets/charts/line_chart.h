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

    /// A shaded range. Its two edges have points at the same x values.
    struct Band {
        QColor colour;
        QList<QPointF> lower{};
        QList<QPointF> upper{};
    };
    /// Text above a point, starting there.
    struct Mark {
        QPointF at;
        QString text;
        QColor colour;
    };

    std::vector<Line> lines;
    Axis xAxis{};
    Axis yAxis{};
    QString title{};
    Band band{};
    std::vector<Mark> marks{};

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
    /// Where a point of the plot is drawn. One above the axis is drawn at its top.
    QPointF placeOf(QPointF point) const;
    void paintBandAndMarks(QPainter& painter) const;
    void restyle();
    void makeRoomForLabels();

    QCategoryAxis* xAxis_;
    QCategoryAxis* yAxis_;
    std::vector<QLineSeries*> series_;
    Plot plot_;
};

} // namespace widgets
