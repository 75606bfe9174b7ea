#include "widgets/slots/colour_scale.h"

#include "widgets/theme/theme.h"

#include <algorithm>
#include <cmath>

namespace widgets {
namespace {

/// The scale starts at 1 key, at 100 bytes, or at 10 bytes a second.
int lowestPowerOf(model::Metric metric) {
    if (metric == model::Metric::Keys) {
        return 0;
    }
    return metric == model::Metric::Bytes ? 2 : 1;
}

} // namespace

ColourScale ColourScale::fitting(const model::Snapshot& snapshot, model::Metric metric) {
    std::uint64_t highest = 1;
    for (const model::Node* primary : snapshot.primaries()) {
        if (const model::SlotFigures& figures = primary->report.load[metric]) {
            highest = std::max(highest, figures->highest());
        }
    }
    const int lowestPower = lowestPowerOf(metric);
    return {lowestPower, std::max(lowestPower + 2, static_cast<int>(std::ceil(std::log10(highest))))};
}

QColor ColourScale::colourOf(int step) {
    const auto& ramp = theme().ramp;
    const float position = static_cast<float>(step) / steps * static_cast<float>(ramp.size() - 1);
    const QColor& low = ramp.at(static_cast<std::size_t>(position));
    const QColor& high = ramp.at(static_cast<std::size_t>(position) + 1);
    const float part = position - std::floor(position);
    return QColor::fromRgbF(std::lerp(low.redF(), high.redF(), part), std::lerp(low.greenF(), high.greenF(), part),
                            std::lerp(low.blueF(), high.blueF(), part));
}

int ColourScale::stepOf(std::uint64_t load) const {
    const float position = (std::log10(static_cast<float>(load)) - static_cast<float>(lowestPower)) /
                           static_cast<float>(highestPower - lowestPower);
    return std::clamp(static_cast<int>(position * steps), 0, steps - 1);
}

} // namespace widgets
