#include "model/forecast/scenario.h"

#include <cmath>
#include <numeric>

namespace model {
namespace {

std::string tagNumbered(std::string_view tag, std::uint64_t number) {
    return QByteArrayView(tag).toByteArray().replace('*', QByteArray::number(qulonglong{number})).toStdString();
}

std::uint64_t digitsOf(double number) {
    return static_cast<std::uint64_t>(std::log10(std::max(number, 1.0) * 0.9)) + 1;
}

} // namespace

bool Family::hasManyTags() const {
    return wire::hashTag(pattern).value_or("").find('*') != std::string_view::npos;
}

KeyCost Family::cost(EngineFamily engine) const {
    if (measuredBytes) {
        return costOfMeasured(engine, *measuredBytes);
    }
    const std::string_view tag = wire::hashTag(pattern).value_or("");
    const auto inTag = static_cast<std::uint64_t>(std::ranges::count(tag, '*'));
    const auto outside = static_cast<std::uint64_t>(std::ranges::count(pattern, '*')) - inTag;
    // A star stands for a number.
    const std::uint64_t nameBytes =
        pattern.size() + inTag * (digitsOf(static_cast<double>(tagCount)) - 1) + outside * (digitsOf(count) - 1);
    return costOf(engine, {type, {nameBytes, expires}, valueBytes, type == ValueType::String ? 1 : elements});
}

void Family::spread() {
    // Tags beyond this many are not hashed: each is so small that they can be treated as evenly spread.
    constexpr std::uint64_t maxHashedTags = 100'000;
    const auto tag = wire::hashTag(pattern);
    if (tags == Tags::Surveyed) {
        tags = Tags::Even;
    }
    std::vector<double> weights(wire::slotCount);
    double even = 0;
    if (hasManyTags()) {
        const std::uint64_t hashed = std::min(tagCount, maxHashedTags);
        for (std::uint64_t number = 1; number <= hashed; ++number) {
            weights[wire::slotOfHashed(tagNumbered(*tag, number)).index()] +=
                tags == Tags::Zipf ? 1 / static_cast<double>(number) : 1;
        }
        even = tags == Tags::Zipf ? std::log(static_cast<double>(tagCount) / static_cast<double>(hashed))
                                  : static_cast<double>(tagCount - hashed);
    } else if (tag || (count <= 1 && pattern.find('*') == std::string::npos)) {
        weights[wire::slotOf(pattern).index()] = 1;
    } else {
        even = 1;
    }
    const double total = std::accumulate(weights.begin(), weights.end(), even);
    std::vector<float> list;
    list.reserve(weights.size());
    for (const double weight : weights) {
        list.push_back(static_cast<float>((weight + even / wire::slotCount) / total));
    }
    shares = std::make_shared<const Shares>(Shares{{list, list, list}});
}

std::optional<Culprit> Family::culpritIn(Slot slot) const {
    const auto tag = wire::hashTag(pattern);
    const Culprit heaviest =
        tag ? Culprit{Culprit::Kind::Tag, tagNumbered(*tag, 1)} : Culprit{Culprit::Kind::Key, pattern};
    return wire::slotOfHashed(heaviest.name) == slot && (tag || count <= 1) ? std::optional(heaviest) : std::nullopt;
}

QString describe(EngineFamily engine) {
    return std::array{u"Redis 6"_s, u"Redis 7.0"_s, u"Redis 7.4"_s, u"Redis 8.0"_s, u"Redis 8.2+"_s, u"Valkey 9"_s}.at(
        static_cast<std::size_t>(engine));
}

void Scenario::keepChoicesOf(const Scenario& previous, bool keepsGrowth) {
    if (previous.primaries != previous.primariesToday && primariesToday == previous.primariesToday) {
        primaries = previous.primaries;
    }
    if (!previous.isMemoryAssumed) {
        memoryBytes = previous.memoryBytes;
        isMemoryAssumed = false;
    }
    if (keepsGrowth) {
        growthPercent = previous.growthPercent;
    }
    engine = previous.engine;
    replicas = previous.replicas;
    hosts = previous.hosts;
    headroomPercent = previous.headroomPercent;
    months = previous.months;
    goal = previous.goal;
    // A family that the user described is in no survey.
    std::ranges::copy_if(previous.families, std::back_inserter(families), [&](const Family& family) {
        return family.tags != Family::Tags::Surveyed && !family.measuredBytes &&
               std::ranges::count(families, family.pattern, &Family::pattern) == 0;
    });
}

void Scenario::takeNodesOf(const Scenario& surveyed) {
    if (primaries == primariesToday) {
        primaries = surveyed.primaries;
    }
    primariesToday = surveyed.primariesToday;
    cluster = surveyed.cluster;
    otherBytes = surveyed.otherBytes;
}

void Scenario::takeGrowthOf(const Scenario& surveyed) {
    for (Family& family : families) {
        const auto same = std::ranges::find(surveyed.families, family.pattern, &Family::pattern);
        if (same != surveyed.families.end()) {
            family.growthPercent = same->growthPercent;
        }
    }
    growthPercent = surveyed.growthPercent;
    notes = surveyed.notes;
}

double Scenario::overallGrowthPercent() const {
    double bytes = 0;
    double weighted = 0;
    for (const Family& family : families) {
        const double own = family.count * family.cost(engine).usageBytes;
        bytes += own;
        weighted += own * family.growthPercent;
    }
    return growthPercent + (bytes > 0 ? weighted / bytes : 0);
}

Scenario describedScenario() {
    Scenario scenario{Tr::tr("A described workload")};
    scenario.memoryBytes = 2e9;
    scenario.families
        .emplace_back(Family{.pattern = "user:*", .count = 10'000'000, .valueBytes = 200, .requestsPerSecond = 20'000})
        .spread();
    return scenario;
}

} // namespace model
