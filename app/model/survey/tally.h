// Adds up keys as they stream past, from a cluster or a file, in memory that does not grow with their number.
#pragma once

#include "model/survey/key_pattern.h"

#include <random>

namespace model {

// NOLINTNEXTLINE(bugprone-random-generator-seed): the same file should give the same survey
class Tally {
public:
    /// A sampled key represents `weight` keys, and may have been drawn several times. `knownSlot` is for a name that
    /// was shortened.
    void add(std::string_view key, std::uint64_t bytes, std::string_view type = {}, double weight = 1,
             std::uint64_t draws = 1, std::optional<Slot> knownSlot = {});

    /// The keys and bytes that were added, by slot, ignoring their weights.
    const PerSlot& keys() const { return keys_; }
    const PerSlot& bytes() const { return bytes_; }

    /// Fills in the tags, patterns, biggest keys and sample. The survey's cluster must have its figures already.
    void finish(Survey& survey);

private:
    struct Tag {
        KeyTotals amount;
        Slot slot;
    };

    void addTagged(std::string_view key, std::optional<std::string_view> tag, Slot slot, const KeyTotals& amount);
    void evictSmallTags();
    void keepBiggest();
    void addToSample(std::string_view key, double weight);
    std::vector<KeyGroup> finishTags(const Snapshot& cluster);

    PerSlot keys_;
    PerSlot bytes_;
    KeyTotals total_;
    NameMap<Tag> tags_;
    /// An upper bound on the keys that any tag has lost from its count by being evicted.
    double maxEvictedKeys_ = 0;
    PatternFinder patterns_;
    std::vector<KeyGroup> biggest_;
    std::uint64_t minBigKeyBytes_ = 1;
    KeyGroup brokenTags_;
    KeyGroup accidentalTags_;
    std::vector<SampledKey> sample_;
    std::uint64_t offered_ = 0;
    std::uint64_t nextTaken_ = 0;
    std::mt19937_64 random_;
};

/// Stores in each primary's report the keys and bytes of its slots. Null `bytes` means unknown.
Snapshot withFigures(Snapshot cluster, const PerSlot& keys, const PerSlot* bytes);

} // namespace model
