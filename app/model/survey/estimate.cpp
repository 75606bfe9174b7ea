#include "model/survey/estimate.h"

#include <cmath>

namespace model {
namespace {

/// The usual rule of thumb for a sample whose mean is about normally distributed.
constexpr std::uint64_t minDrawsForOwnStratum = 30;
constexpr std::size_t sharedStratum = wire::slotCount;

} // namespace

Draw withShortName(Draw draw) {
    constexpr std::size_t kept = Survey::maxNameBytes;
    const std::string_view key = draw.key;
    // The text before the tag, the tag, and the text after it.
    if (key.size() <= 3 * kept) {
        return draw;
    }
    std::string name(key.substr(0, kept));
    if (const auto tag = wire::hashTag(key)) {
        const auto open = static_cast<std::size_t>(tag->data() - key.data()) - 1;
        name.resize(std::min(open, kept));
        name.append("{").append(tag->substr(0, kept)).append(key.substr(open + 1 + tag->size(), kept));
    }
    return {name + std::to_string(std::hash<std::string_view>()(key)), draw.bytes, wire::slotOf(key)};
}

Estimate::Estimate(const std::vector<Draw>& draws, const PerSlot& keys) {
    PerSlot drawsBySlot;
    for (const Draw& draw : draws) {
        DrawnKey& drawn = drawn_[draw.key];
        const Slot slot = draw.slot.value_or(wire::slotOf(draw.key));
        drawn = {draw.bytes, drawn.times + 1, slot, slot.index()};
        drawsBySlot.add(drawn.stratum, 1);
    }
    const auto stratumOf = [&](std::size_t slot) {
        return drawsBySlot[slot] >= minDrawsForOwnStratum ? slot : sharedStratum;
    };
    keys.forEach(
        [&](std::size_t slot, std::uint64_t count) { strata_[stratumOf(slot)].keys += static_cast<double>(count); });
    for (auto& [key, drawn] : drawn_) {
        drawn.stratum = stratumOf(drawn.stratum);
    }
    fillStrata();

    Stratum all;
    for (const auto& [slot, stratum] : strata_) {
        all.draws += stratum.draws;
        all.bytes += stratum.bytes;
        const double spread = stratum.squaredBytes / std::max(1.0, stratum.draws) - std::pow(stratum.meanBytes(), 2);
        variance_ += stratum.keys * stratum.keys * std::max(0.0, spread) / std::max(1.0, stratum.draws);
    }
    keys.forEach([&](std::size_t slot, std::uint64_t count) {
        const Stratum& stratum = strata_[stratumOf(slot)];
        const double mean = (stratum.draws > 0 ? stratum : all).meanBytes();
        bytes_.add(slot, static_cast<std::uint64_t>(std::llround(mean * static_cast<double>(count))));
    });
    for (const auto& [key, drawn] : drawn_) {
        bytes_.add(drawn.slot.index(), drawn.isOutlier ? drawn.bytes : 0);
    }
}

/// Adds the draws to their strata. One huge key, drawn by chance and scaled up, would outweigh all the rest. So a key
/// with over a quarter of the sampled bytes and far above the median size is an outlier, and counts only once.
void Estimate::fillStrata() {
    constexpr std::uint64_t outlierMedianFactor = 1000;
    std::vector<std::uint64_t> sizes;
    std::uint64_t total = 0;
    for (const auto& [key, drawn] : drawn_) {
        sizes.insert(sizes.end(), drawn.times, drawn.bytes);
        total += drawn.bytes * drawn.times;
    }
    const auto median = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, median);
    for (auto& [key, drawn] : drawn_) {
        drawn.isOutlier = drawn.bytes * drawn.times * 4 > total && drawn.bytes > *median * outlierMedianFactor;
        if (!drawn.isOutlier) {
            const auto times = static_cast<double>(drawn.times);
            const auto bytes = static_cast<double>(drawn.bytes);
            Stratum& stratum = strata_[drawn.stratum];
            stratum.draws += times;
            stratum.bytes += times * bytes;
            stratum.squaredBytes += times * bytes * bytes;
        }
    }
}

void Estimate::addTo(Tally& tally) const {
    for (const auto& [key, drawn] : drawn_) {
        if (drawn.isOutlier) {
            tally.add(key, drawn.bytes, {}, 1, 1, drawn.slot);
        } else if (const Stratum& stratum = strata_.at(drawn.stratum); stratum.keys > 0) {
            tally.add(key, drawn.bytes, {}, stratum.keys / stratum.draws * static_cast<double>(drawn.times),
                      drawn.times, drawn.slot);
        }
    }
}

} // namespace model
