// A scenario's keys, grown by some months and laid on nodes.
#pragma once

#include "model/forecast/scenario.h"

namespace model {

/// The scenario's cluster, or the even one that stands in for it.
Snapshot todaysCluster(const Scenario& scenario);

/// One node's part of each family.
struct Stake {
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
    /// The scenario must outlive it.
    explicit Projection(const Scenario& scenario);

    PerSlot figures(Metric metric, double month) const;
    /// Gives every primary the figures of its slots, and every node its memory.
    Snapshot laidOn(Snapshot cluster, double month) const;

    Stake stakeOf(const Node& primary, const Snapshot& cluster) const;
    /// On a node of a cluster with that many primaries, and the scenario's replicas.
    Stake stakeOf(const std::vector<SlotRange>& slots, std::size_t primaries) const;
    /// Its `used_memory`.
    double memoryOf(const Stake& stake, double month) const;
    /// What today's nodes use beside their keys, any other would too.
    double usualOtherBytes() const { return usualOtherBytes_; }

    /// The slot that holds the most bytes then, and what fills it.
    std::pair<Slot, std::optional<Culprit>> heaviestSlot(double month) const;

private:
    double grown(std::size_t family, double month) const;

    const Scenario& scenario_;
    double usualOtherBytes_ = 0;
    std::vector<KeyCost> costs_;
};

} // namespace model
