// Projects a scenario's keys some months ahead, and computes the load of each slot and the memory of each node.
#pragma once

#include "model/forecast/scenario.h"

namespace model {

/// The scenario's cluster, or a made-up one with even ranges if it has none.
Snapshot todaysCluster(const Scenario& scenario);

/// One node's part of each family.
struct NodeShare {
    struct Part {
        double keys = 0;
        double bytes = 0;
        double keysInFullestSlot = 0;
    };

    std::vector<Part> parts;
    double slotsInUse = 0;
    std::size_t nodesInCluster = 1;
    std::size_t replicas = 0;
    double otherBytes = 0;
};

class Projection {
public:
    /// The scenario must outlive the projection.
    explicit Projection(const Scenario& scenario);

    PerSlot figures(Metric metric, double month) const;
    /// Gives every primary the figures of its slots, and every node its memory.
    Snapshot appliedTo(Snapshot cluster, double month) const;

    NodeShare nodeShareOf(const Node& primary, const Snapshot& cluster) const;
    /// The share of a node that owns these slots, in a cluster with that many primaries and the scenario's replicas.
    NodeShare nodeShareOf(const std::vector<SlotRange>& slots, std::size_t primaries) const;
    /// The predicted `used_memory` of a node with this share.
    double memoryOf(const NodeShare& nodeShare, double month) const;
    /// The mean memory that today's nodes use beyond their keys. New nodes are assumed to use the same.
    double meanOtherBytes() const { return meanOtherBytes_; }

    /// The slot with the most bytes in that month, and the tag or key behind it.
    std::pair<Slot, std::optional<Culprit>> heaviestSlot(double month) const;

private:
    double growthFactor(std::size_t family, double month) const;

    const Scenario& scenario_;
    double meanOtherBytes_ = 0;
    std::vector<KeyCost> costs_;
};

} // namespace model
