#include "model/scenario/projection.h"

#include "model/topology/member_list.h"

#include <cmath>
#include <numeric>

namespace model {
namespace {

/// Far above any real cluster, and low enough that the sum over all slots does not overflow.
constexpr double maxPerSlot = 1e14;

/// The scenario's total, if it has one, is shared as the families' own requests are, or else as their keys are.
std::vector<double> requestsOfFamilies(const Scenario& scenario) {
    std::vector<double> requests;
    std::ranges::transform(scenario.families, std::back_inserter(requests), &Family::requestsPerSecond);
    if (scenario.requestsPerSecond > 0) {
        if (std::reduce(requests.begin(), requests.end()) == 0) {
            std::ranges::transform(scenario.families, requests.begin(), &Family::count);
        }
        const double factor =
            scenario.requestsPerSecond / std::max(std::reduce(requests.begin(), requests.end()), 1e-9);
        std::ranges::for_each(requests, [factor](double& each) { each *= factor; });
    }
    return requests;
}

double trendFactor(const std::optional<Trend>& trend, QDate start, double month, Case which) {
    if (!trend) {
        return 1;
    }
    const auto days = static_cast<double>(trend->end.daysTo(start));
    const double today = trend->at(days);
    return today > 0 ? trend->at(days + month * daysInMonth, which) / today : 1;
}

/// A rate that was typed has no range of its own, so the low and the high case take half of it away and add half.
double monthlyFactor(double percent, Case which) {
    const double spread = std::abs(percent) / 2 * (static_cast<int>(which) - static_cast<int>(Case::Expected));
    return std::max(0.01, 1 + (percent + spread) / 100);
}

const std::vector<float>& sharesOf(const Family& family, Metric metric) {
    return (*family.shares)[std::min(metric, Metric::Traffic)];
}

/// Each slot's rounding error is carried to the next, so that a few keys spread over many slots keep their total.
PerSlot rounded(const std::vector<double>& loads) {
    PerSlot figures;
    double carried = 0;
    for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
        const double exact = std::min(loads[slot], maxPerSlot);
        const double whole = exact > 0 ? std::max(0.0, std::round(exact + carried)) : 0;
        carried += exact - whole;
        figures.add(slot, static_cast<std::uint64_t>(whole));
    }
    return figures;
}

} // namespace

Snapshot madeUpCluster(std::size_t primaries, std::size_t replicas) {
    Snapshot cluster;
    for (const Node& primary : evenCluster(primaries).nodes) {
        cluster.nodes.push_back(primary);
        for (int rank = 2; std::cmp_less_equal(rank, replicas + 1); ++rank) {
            cluster.nodes.emplace_back(plannedNode(primary.family, rank)).primary = primary.id;
        }
    }
    return cluster;
}

Snapshot todaysCluster(const Scenario& scenario) {
    return scenario.cluster ? *scenario.cluster
                            : madeUpCluster(static_cast<std::size_t>(scenario.primariesToday),
                                            static_cast<std::size_t>(scenario.replicas));
}

std::optional<QDate> firstDate(const Scenario& scenario, int months, const std::function<double(int)>& excess) {
    double before = 0;
    for (int month = 0; month <= months; ++month) {
        const double now = excess(month);
        if (now > 0) {
            return scenario.start.addDays(month == 0 ? 0 : std::llround((month - now / (now - before)) * daysInMonth));
        }
        before = now;
    }
    return std::nullopt;
}

Projection::Projection(const Scenario& scenario) : scenario_(scenario), requests_(requestsOfFamilies(scenario)) {
    for (const auto& [id, bytes] : scenario.otherBytes) {
        meanOtherBytes_ += bytes / static_cast<double>(scenario.otherBytes.size());
    }
    for (const Family& family : scenario.families) {
        costs_.push_back(family.cost(scenario.engine));
    }
    whole_ = nodeShareOf({{Slot(0), Slot(wire::slotCount - 1)}}, 1);
}

Factors Projection::factorsAt(const When& when) const {
    const Scenario::History& history = scenario_.history;
    Factors factors;
    for (const Family& family : scenario_.families) {
        const double monthly = monthlyFactor(family.growthPercent + scenario_.growthPercent, when.which);
        const auto growthBy = [&](const std::optional<Trend>& trend, double month) {
            return std::pow(monthly, month) * trendFactor(trend, scenario_.start, month, when.which);
        };
        double keys = family.keysFactor(when.month, [&](double month) { return growthBy(history.data, month); });
        double requests = growthBy(history.requests ? history.requests : history.data, when.month);
        if (when.peak) {
            keys *= when.peak->data * (history.data ? history.data->waveFactor : 1);
            if (family.writesPerSecond && family.expirySeconds) {
                // More writes are more keys, as far as the keys that live then were written in the peak's month.
                keys *= std::lerp(1, when.peak->requests, std::min(1.0, daysInMonth * 86400 / *family.expirySeconds));
            }
            requests *= when.peak->requests * scenario_.busiestHourFactor;
        }
        factors.keys.push_back(keys);
        factors.requests.push_back(requests);
    }
    return factors;
}

When Projection::busiestBefore(int month, Case which) const {
    const QDate first = scenario_.start.addMonths(std::max(month - 1, 0));
    const QDate end = month > 0 ? scenario_.start.addMonths(month) : first.addDays(1);
    return {static_cast<double>(month), which, peakIn(scenario_.peaks, first, end)};
}

double Projection::totalOf(std::size_t family, Metric metric, const Factors& factors) const {
    const Family& own = scenario_.families[family];
    if (!isRate(metric)) {
        return own.count * factors.keys[family] * (metric == Metric::Bytes ? costs_[family].usageBytes : 1);
    }
    // Unless it is known, a request is taken to carry one value or element.
    const double perRequest =
        scenario_.bytesPerRequest > 0
            ? scenario_.bytesPerRequest
            : own.measuredBytesPerRequest.value_or(static_cast<double>(own.pattern.size() + own.valueBytes));
    return requests_[family] * factors.requests[family] * (metric == Metric::Traffic ? perRequest : 1);
}

std::vector<double> Projection::loadBySlot(Metric metric, const Factors& factors) const {
    std::vector<double> sums(wire::slotCount);
    for (std::size_t index = 0; index < costs_.size(); ++index) {
        if (const double total = totalOf(index, metric, factors); total > 0) {
            std::ranges::transform(sums, sharesOf(scenario_.families[index], metric), sums.begin(),
                                   [total](double sum, float share) { return sum + total * share; });
        }
    }
    return sums;
}

Snapshot Projection::appliedTo(Snapshot cluster, double month) const {
    const Factors factors = factorsAt({month});
    for (const Metric metric : {Metric::Keys, Metric::Bytes, Metric::Traffic, Metric::Requests}) {
        const PerSlot all = rounded(loadBySlot(metric, factors));
        for (Node& node : cluster.nodes) {
            giveFigures(node, metric, node.isPrimary() ? &all : nullptr);
        }
    }
    for (Node& node : cluster.nodes) {
        if (node.isPrimary()) {
            const double memory = memoryOf(nodeShareOf(node, cluster), factors);
            node.report.memoryBytes = static_cast<std::uint64_t>(std::min(memory, 1e18));
        } else {
            node.report.memoryBytes.reset();
        }
    }
    return cluster;
}

NodeShare Projection::nodeShareOf(const Node& primary, const Snapshot& cluster) const {
    NodeShare nodeShare = nodeShareOf(primary.slots, 1);
    nodeShare.nodesInCluster = cluster.nodes.size();
    nodeShare.replicas = static_cast<std::size_t>(std::ranges::count(cluster.nodes, primary.id, &Node::primary));
    if (const auto other = scenario_.otherBytes.find(primary.id); other != scenario_.otherBytes.end()) {
        nodeShare.otherBytes = other->second;
    }
    return nodeShare;
}

NodeShare Projection::nodeShareOf(const std::vector<SlotRange>& slots, std::size_t primaries) const {
    const std::size_t replicas = scenario_.recommendedReplicas();
    NodeShare nodeShare{std::vector<NodeShare::Part>(costs_.size()), 0, primaries * (1 + replicas), replicas,
                        meanOtherBytes_};
    for (const SlotRange& range : slots) {
        for (std::size_t slot = range.first.index(); slot <= range.last.index(); ++slot) {
            double keys = 0;
            for (std::size_t index = 0; index < costs_.size(); ++index) {
                const Family& family = scenario_.families[index];
                const double own = family.count * sharesOf(family, Metric::Keys)[slot];
                NodeShare::Part& part = nodeShare.parts[index];
                part.keys += own;
                part.bytes += family.count * costs_[index].memoryBytes * family.shares->ofMemory()[slot];
                part.keysInFullestSlot = std::max(part.keysInFullestSlot, own);
                part.requestShare += sharesOf(family, Metric::Requests)[slot];
                keys += own;
            }
            nodeShare.slotsInUse += std::min(keys, 1.0);
        }
    }
    return nodeShare;
}

NodeShare Projection::evenShare(std::size_t primaries) const {
    NodeShare even = nodeShareOf({}, primaries);
    const auto count = static_cast<double>(primaries);
    even.slotsInUse = whole_.slotsInUse / count;
    std::ranges::transform(whole_.parts, even.parts.begin(), [count](const NodeShare::Part& part) {
        return NodeShare::Part{part.keys / count, part.bytes / count,
                               std::min(part.keysInFullestSlot, part.keys / count), part.requestShare / count};
    });
    return even;
}

double Projection::memoryOf(const NodeShare& nodeShare, const Factors& factors) const {
    PrimaryContents contents{0, 0, nodeShare.slotsInUse, 0, nodeShare.nodesInCluster, nodeShare.replicas};
    double bytes = nodeShare.otherBytes;
    for (std::size_t index = 0; index < costs_.size(); ++index) {
        const NodeShare::Part& part = nodeShare.parts[index];
        const double factor = factors.keys[index];
        bytes += part.bytes * factor;
        // A history's memory includes the tables of its keys, so the forecast follows its trend exactly.
        if (scenario_.history.isOnlySource && scenario_.families[index].pattern == "*") {
            continue;
        }
        contents.keys = std::min(contents.keys + part.keys * factor, maxPerSlot);
        contents.expiringKeys = std::min(
            contents.expiringKeys + scenario_.families[index].expiringShare() * part.keys * factor, maxPerSlot);
        contents.keysInFullestSlot =
            std::min(std::max(contents.keysInFullestSlot, part.keysInFullestSlot * factor), maxPerSlot);
    }
    return std::max(0.0, bytes + overheadBytes(scenario_.engine, contents));
}

double Projection::rateOf(Metric metric, const NodeShare& nodeShare, const Factors& factors) const {
    double rate = 0;
    for (std::size_t index = 0; index < costs_.size(); ++index) {
        rate += totalOf(index, metric, factors) * nodeShare.parts[index].requestShare;
    }
    return rate;
}

std::optional<Culprit> Projection::culpritIn(Slot slot, Metric metric, const Factors& factors) const {
    std::vector<double> loads;
    loads.reserve(costs_.size());
    for (std::size_t index = 0; index < costs_.size(); ++index) {
        loads.push_back(totalOf(index, metric, factors) * sharesOf(scenario_.families[index], metric)[slot.index()]);
    }
    const auto heaviest = std::ranges::max_element(loads);
    if (2 * *heaviest <= std::reduce(loads.begin(), loads.end())) {
        return std::nullopt;
    }
    const Family& family = scenario_.families[static_cast<std::size_t>(heaviest - loads.begin())];
    const auto surveyed = scenario_.culprits.find(slot);
    const bool isAsSurveyed = family.tags == Family::Tags::Surveyed && surveyed != scenario_.culprits.end();
    return isAsSurveyed ? surveyed->second : family.culpritIn(slot);
}

} // namespace model
