// Builds the data of a forecast's two charts, for the Plan page and for reports.
#pragma once

#include "model/forecast/forecast.h"
#include "widgets/charts/line_chart.h"

namespace widgets {

/// The memory of the fullest primary by month, with and without the planned change.
Plot monthPlot(const model::Forecast& forecast);
/// The memory of the fullest primary by the number of primaries. The line goes flat where that primary is down to one
/// slot, because a slot cannot be split.
Plot countPlot(const model::Forecast& forecast);

} // namespace widgets
