// The legend of the slot maps: the colour scale with its labels.
#pragma once

#include "widgets/slots/colour_scale.h"

#include <QWidget>

namespace widgets {

class Legend : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// No metric means that the maps are coloured by owner.
    void present(std::optional<model::Metric> metric, const ColourScale& scale);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// The longest first.
    QStringList captions() const;
    int barWidth() const;

    std::optional<model::Metric> metric_ = model::Metric::Keys;
    ColourScale scale_;
};

} // namespace widgets
