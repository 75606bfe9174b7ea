// Builds the chart of the last minute. Keys, memory and requests get a line for each node. The imbalance gets a line
// for each metric.
#pragma once

#include "model/recording/history.h"
#include "widgets/charts/line_chart.h"

namespace widgets {

enum class Trend { Keys, Memory, Requests, Imbalance };

Plot trendPlot(Trend figure, const model::History& history, const model::Snapshot& snapshot);

} // namespace widgets
