#include "model/survey/tally.h"

#include <cmath>

namespace model {
namespace {

/// Small enough for the table of tags to stay in the processor's cache.
constexpr std::size_t maxTags = 24'000;
constexpr std::size_t maxBigKeys = 200;
constexpr std::size_t sampleSize = 10'000;

std::uint64_t rounded(double value) {
    return static_cast<std::uint64_t>(std::llround(value));
}

/// Only text keys are checked for faulty tags, because binary keys contain braces by chance.
bool isText(std::string_view key) {
    return std::ranges::none_of(key, [](unsigned char byte) { return byte < ' '; }) &&
           QByteArrayView(key).isValidUtf8();
}

/// Whether the braces come from JSON, a printed object, or a placeholder that was never filled in.
bool looksAccidental(std::string_view key, std::string_view tag) {
    const bool followsDollar = std::string_view(key.begin(), tag.begin()).ends_with("${");
    const auto isData = [](char first, char second) { return first == '"' || (first == ',' && second == ' '); };
    return followsDollar || tag.starts_with('%') || tag.starts_with('\'') ||
           std::ranges::adjacent_find(tag, isData) != tag.end();
}

void count(KeyGroup& group, std::string_view key, Slot slot, const KeyTotals& amount) {
    group.keys += rounded(amount.keys);
    group.bytes += rounded(amount.bytes);
    if (group.detail.empty()) {
        group.detail = key.substr(0, Survey::maxNameBytes);
        group.slot = slot;
    }
}

/// The margin is the 95% interval of a binomial count among `among` keys, or by the rule of three if that is wider. A
/// group whose keys were all seen has no margin.
KeyGroup groupOf(std::string name, const KeyTotals& amount, double among) {
    const double keys = std::min(amount.keys, among);
    const auto seen = static_cast<double>(amount.seen);
    const double relative = std::max(1.96 * std::sqrt((1 - keys / among) / seen), 3 / seen);
    const bool isCounted = std::abs(amount.keys - seen) < 0.5;
    return {std::move(name), rounded(keys), rounded(amount.bytes * keys / amount.keys),
            isCounted ? 0 : std::max<std::uint64_t>(1, rounded(keys * std::min(relative, 1.0)))};
}

/// Keeps those with the most keys and those with the most bytes.
void keepLargest(std::vector<KeyGroup>& groups) {
    std::ranges::sort(groups, [](const KeyGroup& left, const KeyGroup& right) {
        return std::tie(right.keys, right.bytes, left.name) < std::tie(left.keys, left.bytes, right.name);
    });
    if (groups.size() > Survey::maxGroups) {
        const auto half = groups.begin() + Survey::maxGroups / 2;
        std::ranges::stable_sort(half, groups.end(), std::greater(), &KeyGroup::bytes);
        groups.resize(Survey::maxGroups);
        std::ranges::stable_sort(groups, std::greater(), &KeyGroup::keys);
    }
}

} // namespace

void Tally::add(std::string_view key, std::uint64_t bytes, std::string_view type, double weight, std::uint64_t draws,
                std::optional<Slot> knownSlot) {
    const auto tag = wire::hashTag(key);
    const Slot slot = knownSlot ? *knownSlot : wire::slotOfHashed(tag.value_or(key));
    const auto* known = std::ranges::find(typeNames, type);
    const KeyTotals amount{weight, weight * static_cast<double>(bytes), draws, known == typeNames.end() ? "" : *known};
    keys_.add(slot.index(), 1);
    bytes_.add(slot.index(), bytes);
    total_.add(amount);
    patterns_.add(key, amount);
    addTagged(key, tag, slot, amount);
    addToSample(key, weight);
    if (bytes >= minBigKeyBytes_) {
        biggest_.push_back({std::string(key.substr(0, Survey::maxNameBytes)), 1, bytes, 0, slot, std::string(type)});
        if (biggest_.size() == 2 * maxBigKeys) {
            keepBiggest();
            minBigKeyBytes_ = biggest_.back().bytes + 1;
        }
    }
}

void Tally::addTagged(std::string_view key, std::optional<std::string_view> tag, Slot slot, const KeyTotals& amount) {
    if (!tag) {
        if (key.find('{') != std::string_view::npos && isText(key)) {
            count(brokenTags_, key, slot, amount);
        }
        return;
    }
    if (looksAccidental(key, *tag) && isText(key)) {
        count(accidentalTags_, key, slot, amount);
    }
    const std::string_view name = tag->substr(0, Survey::maxNameBytes);
    tags_.try_emplace(std::string(name), Tag{{}, slot}).first->second.amount.add(amount);
    if (tags_.size() > maxTags) {
        evictSmallTags();
    }
}

void Tally::evictSmallTags() {
    // At most a quarter of the tags are above each of the two cutoffs, so at least half of the table is freed.
    std::vector<double> allKeys;
    std::vector<double> allBytes;
    for (const auto& [name, tag] : tags_) {
        allKeys.push_back(tag.amount.keys);
        allBytes.push_back(tag.amount.bytes);
    }
    const auto cutoffOf = [](std::vector<double>& figures) {
        std::ranges::nth_element(figures, figures.begin() + maxTags / 4, std::greater());
        return figures[maxTags / 4];
    };
    const double keys = cutoffOf(allKeys);
    const double bytes = cutoffOf(allBytes);
    // Erasing them one by one would leave the table slow to search.
    std::vector<std::pair<std::string, Tag>> kept;
    std::ranges::copy_if(tags_, std::back_inserter(kept), [&](const auto& tag) {
        return tag.second.amount.keys > keys || tag.second.amount.bytes > bytes;
    });
    tags_.clear();
    tags_.insert(kept.begin(), kept.end());
    maxEvictedKeys_ += keys;
}

void Tally::keepBiggest() {
    std::ranges::sort(biggest_, [](const KeyGroup& left, const KeyGroup& right) {
        return std::tie(right.bytes, left.name) < std::tie(left.bytes, right.name);
    });
    biggest_.resize(std::min(biggest_.size(), maxBigKeys));
}

void Tally::addToSample(std::string_view key, double weight) {
    if (key.size() > Survey::maxNameBytes) {
        return;
    }
    if (++offered_ <= sampleSize) {
        sample_.push_back({std::string(key), weight});
    } else if (offered_ >= nextTaken_) {
        sample_[random_() % sampleSize] = {std::string(key), weight};
        // Reservoir sampling. Each key has a chance of sampleSize in offered_, so one random number says how many to
        // skip.
        nextTaken_ = offered_ + 1 +
                     std::geometric_distribution<std::uint64_t>(sampleSize / static_cast<double>(offered_))(random_);
    }
}

std::vector<KeyGroup> Tally::finishTags(const Snapshot& cluster) {
    const PerSlot keysBySlot = figuresOf(cluster, Metric::Keys);
    std::vector<KeyGroup> tags;
    for (const auto& [name, tag] : tags_) {
        // A tag that was drawn once or twice could have one key as well as a thousand.
        if (tag.amount.seen > 2 || tag.amount.keys <= static_cast<double>(tag.amount.seen)) {
            const auto inSlot = std::max({keysBySlot[tag.slot.index()], keys_[tag.slot.index()], std::uint64_t{1}});
            tags.push_back(groupOf(name, tag.amount, static_cast<double>(inSlot)));
            tags.back().slot = tag.slot;
            tags.back().keysMargin += std::min(rounded(maxEvictedKeys_), inSlot - tags.back().keys);
        }
    }
    keepLargest(tags);
    return tags;
}

void Tally::finish(Survey& survey) {
    survey.keysRead = keys_.total();
    survey.tags = finishTags(*survey.cluster);
    for (const auto& [pattern, amount] : patterns_.finish()) {
        survey.patterns.push_back(groupOf(pattern, amount, total_.keys));
        survey.patterns.back().detail = amount.type;
    }
    keepLargest(survey.patterns);
    keepBiggest();
    survey.biggest = std::move(biggest_);
    survey.brokenTags = brokenTags_;
    survey.accidentalTags = accidentalTags_;
    for (SampledKey& key : sample_) {
        key.weight *= static_cast<double>(offered_) / static_cast<double>(sample_.size());
    }
    survey.sample = std::move(sample_);
}

Snapshot withFigures(Snapshot cluster, const PerSlot& keys, const PerSlot* bytes) {
    for (Node& node : cluster.nodes) {
        if (node.isPrimary()) {
            giveFigures(node, Metric::Keys, &keys);
            giveFigures(node, Metric::Bytes, bytes);
        }
    }
    return cluster;
}

} // namespace model
