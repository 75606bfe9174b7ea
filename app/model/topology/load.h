// How evenly the load is spread, and which slots spoil that.
#pragma once

#include "model/topology/snapshot.h"

#include <map>

namespace model {

/// The primary's keys, or the sum of its slots' bytes or traffic.
std::optional<std::uint64_t> loadOf(const Node& node, Metric metric);
/// Over all primaries; unknown if any one is.
std::optional<std::uint64_t> totalLoad(const Snapshot& snapshot, Metric metric);
/// Every owner's figures for its own slots, put together with those of any node that imports them.
PerSlot figuresOf(const Snapshot& snapshot, Metric metric);

/// Gives a primary its own slots' part of these figures, or with null, no figures.
void giveFigures(Node& primary, Metric metric, const PerSlot* all);

/// The fullest primary's load over the mean load.
std::optional<double> imbalance(const Snapshot& snapshot, Metric metric);

/// "12 keys", "1.2 MB" or "1.2 MB/s".
QString formatLoad(std::uint64_t load, Metric metric);

struct HotSlot {
    Slot slot;
    NodeId owner;
    std::uint64_t load = 0;
    double share = 0; // of the whole cluster's load

    bool operator==(const HotSlot&) const = default;
};

/// The few slots that stand out from the rest, each with a twentieth of the load or half a primary's, hottest first.
/// The shares leave out an owner that does not answer and never has.
std::vector<HotSlot> hotSlots(const Snapshot& snapshot, Metric metric);

/// Some of a slot's keys.
struct SlotListing {
    struct Key {
        std::string name;
        std::string type;
        std::optional<std::uint64_t> bytes;
    };

    Slot slot;
    std::uint64_t keyCount = 0;
    std::vector<Key> keys;
};

/// What fills a slot.
struct Culprit {
    enum class Kind { Tag, Key };

    Kind kind = Kind::Tag;
    std::string name;

    /// A tag in its braces, or the key.
    QString label() const;
    bool operator==(const Culprit&) const = default;
};
using Culprits = std::map<Slot, Culprit>;

/// The key with most of the listed bytes, or else the tag that most of the listed keys share.
std::optional<Culprit> culpritIn(const SlotListing& listing);

} // namespace model
