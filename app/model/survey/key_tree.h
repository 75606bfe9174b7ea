// A survey's key patterns, each with the hash tags that stand out in it, for the treemap.
#pragma once

#include "model/survey/survey.h"

namespace model {

struct PatternShare {
    struct Tag {
        std::string name;
        Slot slot;
        /// Of the pattern's sampled keys.
        double share = 0;
    };

    /// Empty for all the patterns that are too small to be shown by themselves.
    std::optional<std::string> pattern;
    std::uint64_t load = 0;
    /// The largest first.
    std::vector<Tag> tags{};
};

/// The largest first, and the rest last. The load is bytes if that is the metric, and otherwise keys.
std::vector<PatternShare> keyTreeOf(const Survey& survey, Metric metric);

} // namespace model
