// Estimates a node's bytes by slot from a uniform sample of its keys and its exact key count by slot.
#pragma once

#include "model/survey/tally.h"

#include <unordered_map>

namespace model {

/// One key drawn at random. The same key can be drawn more than once.
struct Draw {
    std::string key;
    std::uint64_t bytes = 0;
    /// Set if the name was shortened, and so no longer hashes to its slot.
    std::optional<Slot> slot{};
};

/// Shortens a very long name to the parts that a Tally keeps, because the sample is held in memory. A hash of the full
/// name keeps it distinct.
Draw withShortName(Draw draw);

/// A stratified estimate. Each slot that was drawn often is a stratum of its own, and all other slots share one. That
/// keeps the error in a hot slot's size out of the other slots, and makes its weight exact.
class Estimate {
public:
    /// `draws` must not be empty, and must outlive the estimate.
    Estimate(const std::vector<Draw>& draws, const PerSlot& keys);

    const PerSlot& bytes() const { return bytes_; }
    /// The variance of the estimated total bytes.
    double variance() const { return variance_; }
    void addTo(Tally& tally) const;

private:
    struct Stratum {
        double keys = 0;
        double draws = 0;
        double bytes = 0;
        double squaredBytes = 0;

        double meanBytes() const { return draws > 0 ? bytes / draws : 0; }
    };

    struct DrawnKey {
        std::uint64_t bytes = 0;
        std::uint64_t times = 0;
        Slot slot;
        std::size_t stratum = 0;
        bool isOutlier = false;
    };

    void fillStrata();

    std::unordered_map<std::string_view, DrawnKey> drawn_;
    /// By slot. The shared stratum has the key `wire::slotCount`.
    std::map<std::size_t, Stratum> strata_;
    PerSlot bytes_;
    double variance_ = 0;
};

} // namespace model
