// The scale that all maps share. It measures each slot against a typical one, so that even data looks calm at any size.
#pragma once

#include "model/topology/snapshot.h"

#include <QColor>

namespace widgets {

struct ColourScale {
    static constexpr int steps = 240;
    /// Powers of ten. The scale runs from a tenth of the typical load to a thousand times that.
    static constexpr int lowestPower = -1;
    static constexpr int highestPower = 3;

    std::uint64_t typical = 1;
    /// With too few slots in use, `typical` is only a small round load to measure against.
    bool isMeasured = false;

    static ColourScale fitting(const model::Snapshot& snapshot, model::Metric metric);
    static QColor colourOf(int step);
    /// The colour of each step, as the start of an indexed image's table.
    static QList<QRgb> colourTable();
    static int stepAtRatio(double ratio);

    int stepOf(std::uint64_t load) const {
        return stepAtRatio(static_cast<double>(load) / static_cast<double>(typical));
    }
    bool operator==(const ColourScale&) const = default;
};

} // namespace widgets
