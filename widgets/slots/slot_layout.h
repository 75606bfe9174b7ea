// What a LayoutStrip draws: one arrangement of a cluster's slots, with each primary's load as a bar and in words.
#pragma once

#include "model/topology/load.h"
#include "widgets/slots/colour_scale.h"

#include <QBrush>

namespace model {
struct Forecast;
struct Rebalance;
} // namespace model

namespace widgets {

struct SlotLayout {
    /// Lengths and marks are fractions of the whole bar.
    struct BarPart {
        double length = 0;
        QBrush brush;
    };

    struct Primary {
        model::NodeId id;
        std::vector<BarPart> bar;
        /// The load that it should stay within.
        double mark = 0;
        bool isOver = false;
        QString figure;
        /// Shown where `figure` does not fit.
        QString shortFigure;
        /// For its tooltip, and for screen readers.
        QString description;
    };

    QString title;
    /// How to read the bars.
    QString note;
    model::SnapshotPtr cluster;
    std::vector<Primary> primaries;
    model::Culprits culprits;
    bool areEstimates = false;

    // The rest is the same in both layouts of a pair, so that their positions, areas and colours can be compared.
    /// With none, the maps are coloured by owner.
    std::optional<model::Metric> metric;
    ColourScale scale;
    /// The strip leaves room for this many primaries.
    std::size_t maxPrimaries = 0;
    std::size_t slotsPerMap = 0;
};

/// Unchanged and changed, at the scenario's date. The bars are the nodes' memory.
std::array<SlotLayout, 2> layoutsOf(const model::Forecast& forecast);
/// Today and after the moves. The bars are the load that was balanced.
std::array<SlotLayout, 2> layoutsOf(const model::Rebalance& rebalance);

} // namespace widgets
