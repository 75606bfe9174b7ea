// What the stage shows and how, and the words and map that follow from it for each node.
#pragma once

#include "model/recording/history.h"
#include "model/topology/load.h"
#include "widgets/slots/map_picture.h"

namespace widgets {

using Lit = model::SlotHighlight;
using Look = model::MapOptions;

/// What kind of source is on show.
struct Setting {
    bool canKill = false;
    bool areEstimates = false;
    bool hasMenus = false;
};

struct Scene {
    static constexpr std::size_t mostFullCards = 30;

    Scene(const model::Snapshot& snapshot, const model::History& history, const Look& look, Setting setting = {});

    /// A load in the scene's metric.
    QString describe(std::uint64_t load) const;

    const model::Snapshot& snapshot;
    const model::History& history;
    const Look& look;
    Setting setting;
    /// What the bars and rings measure. Under the owners' colours that is keys.
    model::Metric metric;
    ColourScale scale;
    std::vector<model::HotSlot> hot;
    std::uint64_t highestLoad = 0;
    std::optional<double> meanLoad;
    /// If any card has chips, all leave room for them, so that a slot has the same place on each.
    bool hasChips;
    /// With many shards, each one's slots would be a hairline on the whole map, so the maps are packed.
    bool isCrowded;
};

struct Status {
    enum class Tone { Plain, Warning, Bad };

    QString text;
    Tone tone = Tone::Plain;

    QColor colour() const;
    bool operator==(const Status&) const = default;
};

/// "primary", "replica · in sync", "killed · suspected".
Status statusOf(const model::Node& node);
MapContent mapOf(const model::Node& node, const Scene& scene);

/// Tooltips, as rich text.
QString describeNode(const model::Node& node, const model::Snapshot& snapshot);
QString describeSlot(model::Slot slot, const model::Node& shownOn, const model::Snapshot& snapshot);

} // namespace widgets
