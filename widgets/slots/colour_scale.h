// The logarithmic scale that all maps share. On a linear one, a single hot slot would leave the rest one colour.
#pragma once

#include "model/topology/snapshot.h"

#include <QColor>

namespace widgets {

struct ColourScale {
    static constexpr int steps = 240;

    int lowestPower = 0; // of ten
    int highestPower = 2;

    /// The scale that covers the load of every slot. Its ends are whole powers of ten, so that it seldom changes.
    static ColourScale fitting(const model::Snapshot& snapshot, model::Metric metric);
    static QColor colourOf(int step);

    int stepOf(std::uint64_t load) const;
    bool operator==(const ColourScale&) const = default;
};

} // namespace widgets
