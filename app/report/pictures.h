// The maps and charts of a report, as HTML with embedded images. They use widgets, so call these on the GUI thread.
#pragma once

#include "model/forecast/forecast.h"

namespace widgets {
struct Plot;
}

namespace report {

QString picturesOf(const model::Survey& survey);
QString picturesOf(const model::ForecastPtr& forecast);
QString chartOf(const widgets::Plot& plot, int height);

} // namespace report
