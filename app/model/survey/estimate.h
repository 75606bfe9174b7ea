// From a uniform sample of one node's keys, and its exact count of keys by slot, to its bytes by slot.
#pragma once

#include "model/survey/tally.h"

#include <unordered_map>

namespace model {

struct Draw {
    std::string key;
    std::uint64_t bytes = 0;
    /// Set if the name was shortened, and so no longer hashes to its slot.
    std::optional<Slot> slot{};
};

/// A sample is held in memory, so a very long name is cut down to what a tally keeps of it and of its tag. It still
/// differs from other names.
Draw withShortName(Draw draw);

/// A slot that was drawn often stands for itself, and the other slots share one mean. That keeps the error of a hot
/// slot's size out of the rest, and makes its weight exact.
class Estimate {
public:
    /// The draws must outlive it, and there must be some.
    Estimate(const std::vector<Draw>& draws, const PerSlot& keys);

    const PerSlot& bytes() const { return bytes_; }
    /// Of the total bytes.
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

    struct Drawn {
        std::uint64_t bytes = 0;
        std::uint64_t times = 0;
        Slot slot;
        std::size_t stratum = 0;
        bool isOutlier = false;
    };

    void weigh();

    std::unordered_map<std::string_view, Drawn> drawn_;
    /// By slot, with `wire::slotCount` for the slots that share.
    std::map<std::size_t, Stratum> strata_;
    PerSlot bytes_;
    double variance_ = 0;
};

} // namespace model
