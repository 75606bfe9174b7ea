// A row of small maps, one for each primary of a forecast, each over a bar of how full that node is.
#pragma once

#include "model/forecast/forecast.h"
#include "widgets/slots/colour_scale.h"

#include <QWidget>

namespace widgets {

class LayoutStrip : public QWidget {
    Q_OBJECT

public:
    enum class Side { Unchanged, Changed };

    explicit LayoutStrip(Side side);

    void present(model::ForecastPtr forecast);
    QSize sizeHint() const override { return {700, 150}; }

    /// The metric and the colour scale, which both strips of a forecast share.
    static model::Metric metricOf(const model::Forecast& forecast);
    static ColourScale scaleOf(const model::Forecast& forecast);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    const model::Snapshot& cluster() const;
    QString title() const;
    std::vector<QRectF> cells() const;
    double fullnessOf(const model::Node& node) const;
    QString describe(const model::Node& node) const;
    void paintLabelAndBar(QPainter& painter, const model::Node& node, const QRectF& cell) const;

    Side side_;
    model::ForecastPtr forecast_;
    std::vector<const model::Node*> primaries_;
};

} // namespace widgets
