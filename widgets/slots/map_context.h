// A `MapContext` is everything that the slot maps are drawn from: a snapshot, its history and the user's options.
// `mapOf` derives a node's map from it.
#pragma once

#include "model/scenes/moves.h"
#include "model/topology/load.h"
#include "widgets/slots/map_picture.h"

namespace widgets {

/// What the open source (a lab, a cluster or a file) allows, and how exact its figures are.
struct SourceTraits {
    bool canKill = false;
    bool areEstimates = false;
    bool hasMenus = false;
    /// On a projector, a card leaves out its port, and has buttons only under the pointer.
    bool isProjected = false;
};

struct MapContext {
    MapContext(const model::Snapshot& snapshot, const model::History& history, const model::MapOptions& options,
               SourceTraits traits = {});

    /// In `metric`, and marked if it is an estimate.
    QString formatLoad(std::uint64_t load) const;
    /// The sum of the node's slots, or its own figure if the engine has none by slot.
    std::optional<std::uint64_t> loadOf(const model::Node& node) const;
    QString describeLoadOf(const model::Node& node) const;
    /// The load at which the node would reach its maxmemory, if its keys stay as large as they are.
    std::optional<double> limitOf(const model::Node& node) const;
    bool isOverloaded(const model::Node& node) const;

    const model::Snapshot& snapshot;
    const model::History& history;
    const model::MapOptions& options;
    SourceTraits traits;
    /// What the bars and rings measure. It is keys while slots are coloured by owner.
    model::Metric metric;
    ColourScale scale;
    std::vector<model::HotSlot> hot;
    std::vector<model::MoveInProgress> moves;
    /// On a projector, a move or an outage is the one subject of the picture, so heavy slots are not pointed out.
    bool hidesHeavySlots = false;
    /// Then a node's load is its own figure for memory or requests.
    bool hasNoFiguresBySlot = false;
    /// The load at the top of every node's column.
    double fullLoad = 1;
    std::optional<double> meanLoad;
    std::size_t packedCapacity = 0;
    /// If any card has a replica, all leave room for one, so that their maps are of one size.
    bool hasReplicas;
};

MapContent mapOf(const model::Node& node, const MapContext& context);
/// The figures are those of `shownOn` if it is the slot's owner or one of its replicas, and otherwise the owner's.
QString slotToolTip(model::Slot slot, const model::Node& shownOn, const model::Snapshot& snapshot);

} // namespace widgets
