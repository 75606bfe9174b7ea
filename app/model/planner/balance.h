// The arithmetic of the planner: which slots to move so that each primary carries its share. It knows primaries only
// by their place in a list.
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
        /// The most bytes of slots that it may hold at any step. One that is past this already only gives.
        std::optional<std::uint64_t> mostBytes{};
    };
    struct Item {
        /// None for a slot without an owner, which stays so.
        std::optional<std::size_t> holder;
        std::uint64_t load = 0;
        std::uint64_t bytes = 0;
    };

    /// At least one must have a weight.
    std::vector<Holder> holders;
    /// By slot. With no load at all, each slot counts as one.
    std::vector<Item> slots;
    /// A share of the mean load: 0.02 is two per cent.
    double tolerance = 0;
};

/// Imbalance is the highest load for its weight, over the mean load for a weight. Drained holders do not count in it.
struct Balance {
    struct Transfer {
        std::size_t from = 0;
        std::size_t to = 0;
        std::vector<wire::Slot> slots; // ascending
    };

    /// In an order that overfills nobody. No slot moves twice.
    std::vector<Transfer> transfers;
    double before = 1;
    double after = 1;
    /// No assignment does better: the larger of 1 and the imbalance of the heaviest slot alone on the largest holder.
    double floor = 1;
    /// A limit of bytes kept it from the floor plus the tolerance, or from draining a holder.
    bool lacksRoom = false;
};

/// Aims for the floor plus the tolerance, and for no holder more than the tolerance below the level that the heaviest
/// slots leave for it. Where that is out of reach, it forgoes gains under a tenth of the tolerance (0.0001 to 0.002).
/// A holder that is not drained never gives away its last slot.
Balance balance(const Balancing& balancing);

} // namespace model
