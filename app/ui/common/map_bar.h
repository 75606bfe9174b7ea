// Above the slot maps: what the colours show, the full grid, zoom, the search for a key, and the legend.
#pragma once

#include "state/common/view_state.h"

#include <QWidget>

class QAbstractButton;
class QButtonGroup;

namespace widgets {
class Legend;
class ShardGrid;
} // namespace widgets

namespace ui {

class MapBar : public QWidget {
    Q_OBJECT

public:
    /// Gives the grid the options in `maps`, and stores every change of them there.
    MapBar(widgets::ShardGrid& grid, state::ViewState::Maps& maps);

    void showLegend();
    /// Presses the metric's button. With no metric, the slots are coloured by owner.
    void chooseColours(std::optional<model::Metric> metric);

    /// Adds buttons for requests and CPU time, if the cluster has those figures.
    void offerRatesOf(const model::Snapshot& cluster);
    void offerRequests(bool isOffered);

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { hideWhatDoesNotFit(); }
    void showEvent(QShowEvent* /*event*/) override { hideWhatDoesNotFit(); }

private:
    /// Shows or hides the metric's button. A checked button stays.
    void offerMetric(model::Metric metric, bool isOffered);
    void hideWhatDoesNotFit();
    QAbstractButton* buttonFor(std::optional<model::Metric> metric) const;
    QLayout* makeColourChoice();
    QWidget* makeKeyFinder(QString& searchedKey);

    widgets::ShardGrid& grid_;
    widgets::Legend* legend_;
    QButtonGroup* colours_;
    /// What is hidden in a narrow window, in this order.
    std::vector<QWidgetList> hiddenWhenNarrow_;
};

} // namespace ui
