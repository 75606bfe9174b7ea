#include "model/topology/load.h"

#include "model/base/text.h"

#include <algorithm>

namespace model {
namespace {

constexpr double hotShare = 0.05;
constexpr std::size_t maxHotSlots = 3;

/// A slot below this load is never hot: three keys in an empty cluster are a third each, and still no problem.
std::uint64_t minHotLoad(Metric metric) {
    return metric == Metric::Keys || metric == Metric::Requests ? 10 : 10'000;
}

} // namespace

std::optional<std::uint64_t> loadOf(const Node& node, Metric metric) {
    if (metric == Metric::Keys) {
        return node.report.keys;
    }
    const SlotFigures& figures = node.report.load[metric];
    return figures ? std::optional(figures->total()) : std::nullopt;
}

std::optional<std::uint64_t> totalLoad(const Snapshot& snapshot, Metric metric) {
    std::uint64_t total = 0;
    for (const Node* primary : snapshot.primaries()) {
        const auto load = loadOf(*primary, metric);
        if (!load) {
            return std::nullopt;
        }
        total += *load;
    }
    return total;
}

std::optional<double> imbalance(const Snapshot& snapshot, Metric metric) {
    const auto total = totalLoad(snapshot, metric);
    if (!total || *total == 0) {
        return std::nullopt;
    }
    const auto primaries = snapshot.primaries();
    std::uint64_t fullest = 0;
    for (const Node* primary : primaries) {
        fullest = std::max(fullest, *loadOf(*primary, metric));
    }
    return static_cast<double>(fullest * primaries.size()) / static_cast<double>(*total);
}

QString formatLoad(std::uint64_t load, Metric metric) {
    switch (metric) {
    case Metric::Keys:
        return countKeys(load);
    case Metric::Bytes:
        return formatBytes(load);
    case Metric::Requests:
        return Tr::tr("%1 requests/s").arg(formatCount(load));
    case Metric::Cpu:
        return load < 10'000 ? Tr::tr("%1 µs/s").arg(formatCount(load))
                             : Tr::tr("%1 of a core").arg(formatPercent(static_cast<double>(load) / 1e6));
    case Metric::Traffic:
        break;
    }
    return Tr::tr("%1/s").arg(formatBytes(load));
}

PerSlot figuresOf(const Snapshot& snapshot, Metric metric) {
    PerSlot all;
    std::optional<SlotSet> uncovered;
    const auto hasOwner = [&](Slot slot) {
        if (!uncovered) {
            uncovered = snapshot.uncoveredSlots();
        }
        return !(*uncovered)[slot.index()];
    };
    for (const Node& node : snapshot.nodes) {
        for (const wire::OpenSlot& open : node.openSlots) {
            if (node.report.load[metric] && node.isPrimary() && !node.owns(open.slot) && hasOwner(open.slot)) {
                all.add(open.slot.index(), (*node.report.load[metric])[open.slot.index()]);
            }
        }
        for (const SlotRange& range : node.slots) {
            for (std::size_t slot = range.first.index(); node.report.load[metric] && slot <= range.last.index();
                 ++slot) {
                all.add(slot, (*node.report.load[metric])[slot]);
            }
        }
    }
    return all;
}

void giveFigures(Node& primary, Metric metric, const PerSlot* all) {
    auto own = all ? std::make_shared<PerSlot>() : nullptr;
    for (const SlotRange& range : primary.slots) {
        for (std::size_t slot = range.first.index(); own && slot <= range.last.index(); ++slot) {
            own->add(slot, (*all)[slot]);
        }
    }
    if (metric == Metric::Keys) {
        primary.report.keys = own ? std::optional(own->total()) : std::nullopt;
    }
    primary.report.load[metric] = std::move(own);
}

std::vector<HotSlot> hotSlots(const Snapshot& snapshot, Metric metric) {
    double owners = 0;
    std::uint64_t total = 0;
    std::uint64_t highest = 0;
    for (const Node& node : snapshot.nodes) {
        // Until every owner's figures have come, the shares would be too large.
        if (!node.slots.empty() && !node.report.load[metric] && !node.report.silentSince) {
            return {};
        }
        if (const SlotFigures& own = node.report.load[metric]; own && node.isPrimary()) {
            owners += node.slots.empty() ? 0 : 1;
            total += own->total();
            highest = std::max(highest, own->highest());
        }
    }
    // A quick exit, because this runs for every frame and most clusters have no hot slot. The factor 2 allows for a
    // slot whose keys are on two nodes during a move.
    const double minShare = std::min(hotShare, 0.5 / std::max(1.0, owners));
    if (static_cast<double>(2 * highest) < minShare * static_cast<double>(total)) {
        return {};
    }
    const PerSlot figures = figuresOf(snapshot, metric);
    // True if most of the slots in use have at most a fifth of this load.
    const auto standsOut = [&figures](std::uint64_t load) {
        int majority = 0;
        figures.forEach([&](std::size_t, std::uint64_t other) { majority += other * 5 <= load ? 1 : -1; });
        return majority > 0;
    };
    std::vector<HotSlot> hot;
    figures.forEach([&](std::size_t slot, std::uint64_t load) {
        const double share = static_cast<double>(load) / static_cast<double>(figures.total());
        // A hot slot exceeds a primary's mean load, has most of the total, or is far above the other slots.
        if (load >= minHotLoad(metric) && share >= minShare &&
            (share * owners > 1.05 || share > 0.5 || standsOut(load))) {
            hot.push_back({Slot(slot), snapshot.ownerOf(Slot(slot))->id, load, share});
        }
    });
    std::ranges::stable_sort(hot, std::greater(), &HotSlot::load);
    hot.resize(std::min(hot.size(), maxHotSlots));
    return hot;
}

std::optional<std::uint64_t> typicalSlot(const Snapshot& snapshot, Metric metric) {
    // With fewer, the hot slots themselves would be taken for typical.
    constexpr std::size_t minSlots = 16;
    std::vector<std::uint64_t> loads;
    for (const Node& node : snapshot.nodes) {
        if (const SlotFigures& figures = node.report.load[metric]; figures && node.isPrimary()) {
            figures->forEach([&loads](std::size_t, std::uint64_t load) { loads.push_back(load); });
        }
    }
    if (loads.size() < minSlots) {
        return std::nullopt;
    }
    const auto middle = loads.begin() + std::ssize(loads) / 2;
    std::ranges::nth_element(loads, middle);
    std::uint64_t unit = 1;
    while (*middle / unit >= 100) {
        unit *= 10;
    }
    return *middle / unit * unit;
}

std::vector<HotSlot> heavySlots(const Node& node, Metric metric, std::optional<std::uint64_t> typical) {
    constexpr double minShare = 0.08;
    std::vector<HotSlot> heavy;
    if (const SlotFigures& figures = node.report.load[metric]) {
        const std::uint64_t minLoad = std::max(minHotLoad(metric), 10 * typical.value_or(0));
        figures->forEach([&](std::size_t slot, std::uint64_t load) {
            const double share = static_cast<double>(load) / static_cast<double>(figures->total());
            if (load >= minLoad && share >= minShare) {
                heavy.push_back({Slot(slot), node.id, load, share});
            }
        });
    }
    std::ranges::stable_sort(heavy, std::greater(), &HotSlot::load);
    heavy.resize(std::min(heavy.size(), maxHotSlots));
    return heavy;
}

QString Culprit::label() const {
    return kind == Kind::Tag ? u'{' + displayBytes(name) + u'}' : displayBytes(name);
}

std::optional<Culprit> culpritIn(const SlotListing& listing) {
    std::uint64_t bytes = 0;
    std::map<std::string_view, std::size_t> tagged;
    for (const SlotListing::Key& key : listing.keys) {
        bytes += key.bytes.value_or(0);
        if (const auto tag = wire::hashTag(key.name)) {
            ++tagged[*tag];
        }
    }
    // With only some of the keys listed, the biggest of them may still be a small part of the slot.
    if (listing.keys.size() >= listing.keyCount) {
        for (const SlotListing::Key& key : listing.keys) {
            if (key.bytes.value_or(0) * 2 > bytes) {
                return Culprit{Culprit::Kind::Key, key.name};
            }
        }
    }
    for (const auto& [tag, count] : tagged) {
        if (count * 2 > listing.keys.size()) {
            return Culprit{Culprit::Kind::Tag, std::string(tag)};
        }
    }
    return std::nullopt;
}

} // namespace model
