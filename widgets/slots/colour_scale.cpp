#include "widgets/slots/colour_scale.h"

#include "model/topology/load.h"
#include "widgets/theme/theme.h"

#include <algorithm>
#include <cmath>

namespace widgets {

ColourScale ColourScale::fitting(const model::Snapshot& snapshot, model::Metric metric) {
    const auto typical = model::typicalSlot(snapshot, metric);
    return {typical.value_or(metric == model::Metric::Keys ? 1 : 100), typical.has_value()};
}

QColor ColourScale::colourOf(int step) {
    float power = static_cast<float>(step) / steps * (highestPower - lowestPower) + lowestPower;
    // Chance alone gives a slot of a few keys three times the typical load, so the colour changes slowly at first.
    if (std::abs(power) < 1) {
        power = power * power * power;
    }
    const float position = power - lowestPower;
    const QColor& low = theme().ramp.at(static_cast<std::size_t>(position));
    const QColor& high = theme().ramp.at(static_cast<std::size_t>(position) + 1);
    const float part = position - std::floor(position);
    return QColor::fromRgbF(std::lerp(low.redF(), high.redF(), part), std::lerp(low.greenF(), high.greenF(), part),
                            std::lerp(low.blueF(), high.blueF(), part));
}

QList<QRgb> ColourScale::colourTable() {
    QList<QRgb> table;
    for (int step = 0; step < steps; ++step) {
        table << colourOf(step).rgb();
    }
    return table;
}

int ColourScale::stepAtRatio(double ratio) {
    const float position = (std::log10(static_cast<float>(ratio)) - lowestPower) / (highestPower - lowestPower);
    return static_cast<int>(std::clamp<float>(position * steps, 0, steps - 1));
}

} // namespace widgets
