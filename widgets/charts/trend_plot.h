// The last minute of one figure: a line for each node, or for the imbalance a line for each measure of load.
#pragma once

#include "model/recording/history.h"
#include "widgets/charts/line_chart.h"

namespace widgets {

enum class Trend { Keys, Memory, Requests, Imbalance };

Plot trendPlot(Trend figure, const model::History& history, const model::Snapshot& snapshot);

} // namespace widgets
