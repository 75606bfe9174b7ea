// The first page of a forecast's report, for someone who approves the budget.
#pragma once

#include "model/forecast/forecast.h"

namespace report {

QString budgetPage(const std::vector<model::ForecastPtr>& forecasts);

} // namespace report
