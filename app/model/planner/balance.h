// The planner's algorithm: chooses the slots to move so that each primary carries its share of the load. Primaries are
// identified by their index in a list. balance_steps.h lists the steps.
#pragma once

#include "wire/slot.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace model {

struct Balancing {
    struct Holder {
        /// Its share of the load, relative to the others. Zero drains it, also of its empty slots.
        double weight = 1;
        /// The most bytes that its slots may hold at any step. A primary that is already above this takes no slots.
        std::optional<std::uint64_t> maxBytes{};
    };
    struct Item {
        /// Empty for a slot without an owner, which is never assigned one.
        std::optional<std::size_t> holder;
        std::uint64_t load = 0;
        std::uint64_t bytes = 0;
    };

    /// At least one must have a weight.
    std::vector<Holder> holders;
    /// Indexed by slot. If no slot has a load, each counts as 1.
    std::vector<Item> slots;
    /// A share of the mean load: 0.02 is two per cent.
    double tolerance = 0;
};

/// Imbalance is the highest load per unit of weight, divided by the mean load per unit of weight. Drained primaries do
/// not count.
struct Balance {
    struct Transfer {
        std::size_t from = 0;
        std::size_t to = 0;
        std::vector<wire::Slot> slots; // ascending
    };

    /// Ordered so that no step exceeds a primary's `maxBytes`. No slot moves twice.
    std::vector<Transfer> transfers;
    double before = 1;
    double after = 1;
    /// The lowest possible imbalance: that of the heaviest slot alone on the largest primary, or 1 if that is more.
    double floor = 1;
    /// A `maxBytes` limit kept the plan from reaching the floor plus the tolerance, or from draining a primary.
    bool lacksRoom = false;
};

/// Aims for the floor plus the tolerance, and for no primary more than the tolerance below the level that the heaviest
/// slots leave for it. Where that is out of reach, it forgoes gains under a tenth of the tolerance (0.0001 to 0.002).
/// A primary that is not drained never gives away its last slot.
Balance balance(const Balancing& balancing);

} // namespace model
