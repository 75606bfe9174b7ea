// Above the stage: what the colours show, packing, zoom, the search for a key, and the legend.
#pragma once

#include <QWidget>

namespace widgets {
class Legend;
class Stage;
} // namespace widgets

namespace ui {

class MapBar : public QWidget {
    Q_OBJECT

public:
    explicit MapBar(widgets::Stage& stage);

    void showLegend();

private:
    QLayout* makeColourChoice();
    QWidget* makeKeyFinder();

    widgets::Stage& stage_;
    widgets::Legend* legend_;
};

} // namespace ui
