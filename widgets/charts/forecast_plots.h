// A forecast's two charts.
#pragma once

#include "model/forecast/forecast.h"
#include "widgets/charts/line_chart.h"

namespace widgets {

/// The fullest primary over time, unchanged and changed.
Plot monthPlot(const model::Forecast& forecast);
/// The fullest primary by their number. It goes flat where one slot is all that is left on it.
Plot countPlot(const model::Forecast& forecast);

} // namespace widgets
