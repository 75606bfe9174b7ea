// Builds the chart of a range of the recording. Keys, memory and requests get a line for each node. The imbalance gets
// a line for each metric.
#pragma once

#include "model/recording/recording.h"
#include "widgets/charts/line_chart.h"

namespace widgets {

enum class Trend { Keys, Memory, Requests, Imbalance };

Plot trendPlot(Trend figure, const model::Recording& recording, const model::TimeRange& range,
               const model::Snapshot& snapshot);

} // namespace widgets
