// The charts of a forecast, for the window and for reports.
#pragma once

#include "model/forecast/forecast.h"
#include "widgets/charts/line_chart.h"

namespace widgets {

/// For one forecast: the deciding load with its history and its range, under the capacity that the schedule gives.
/// For several: the cost of each by quarter, or its nodes if any lacks a price.
Plot forecastPlot(const std::vector<model::ForecastPtr>& forecasts);

/// A history, the trend that was fitted to it, and the trend's range until the scenario's date.
Plot historyPlot(const model::Trend& trend, model::Usage usage, const model::Scenario& scenario);

} // namespace widgets
