// A `MapScene` is everything that the slot maps are drawn from: a snapshot, its history and the user's options. The
// functions here derive each node's map, status and tooltips from it.
#pragma once

#include "model/recording/history.h"
#include "model/topology/load.h"
#include "widgets/slots/map_picture.h"

namespace widgets {

/// What the open source (a lab, a cluster or a file) allows, and how exact its figures are.
struct SourceTraits {
    bool canKill = false;
    bool areEstimates = false;
    bool hasMenus = false;
};

struct MapScene {
    static constexpr std::size_t maxFullCards = 30;

    MapScene(const model::Snapshot& snapshot, const model::History& history, const model::MapOptions& options,
             SourceTraits traits = {});

    /// Formats a load in the scene's metric.
    QString describe(std::uint64_t load) const;

    const model::Snapshot& snapshot;
    const model::History& history;
    const model::MapOptions& options;
    SourceTraits traits;
    /// What the bars and rings measure. It is keys while slots are coloured by owner.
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
MapContent mapOf(const model::Node& node, const MapScene& scene);

/// Tooltips, as rich text.
QString describeNode(const model::Node& node, const model::Snapshot& snapshot);
QString describeSlot(model::Slot slot, const model::Node& shownOn, const model::Snapshot& snapshot);

} // namespace widgets
