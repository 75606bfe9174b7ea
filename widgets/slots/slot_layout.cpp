#include "widgets/slots/slot_layout.h"

#include "model/forecast/forecast.h"
#include "model/planner/rebalance.h"
#include "model/scenario/settings.h"
#include "widgets/theme/theme.h"

namespace widgets {
namespace {

std::array<SlotLayout, 2> pairOfLayouts(const std::array<model::SnapshotPtr, 2>& clusters, model::Basis metric,
                                        const model::Culprits& culprits, bool areEstimates) {
    SlotLayout shared;
    shared.culprits = culprits;
    shared.areEstimates = areEstimates;
    shared.metric = metric;
    shared.scale = ColourScale::fitting(*clusters[0], metric.value_or(model::Metric::Keys));
    for (const model::SnapshotPtr& cluster : clusters) {
        const model::NodeList primaries = cluster->primaries();
        shared.maxPrimaries = std::max(shared.maxPrimaries, primaries.size());
        for (const model::Node* node : primaries) {
            shared.slotsPerMap = std::max(shared.slotsPerMap, node->slotCount());
        }
    }
    std::array layouts{shared, shared};
    layouts[0].cluster = clusters[0];
    layouts[1].cluster = clusters[1];
    return layouts;
}

SlotLayout::Primary memoryBarOf(const model::Node& node, double memoryBytes, double usableShare) {
    const std::uint64_t bytes = node.report.memoryBytes.value_or(0);
    const double fullness = static_cast<double>(bytes) / memoryBytes;
    const bool isOver = fullness > usableShare;
    return {node.id,
            {{fullness, isOver ? theme().bad : familyColour(node.family)}},
            usableShare,
            isOver,
            model::markEstimate(true, model::formatBytes(bytes)),
            model::formatPercent(fullness),
            Tr::tr("%1: %2, ≈ %3, %4 of its memory")
                .arg(node.name, model::countSlots(node.slotCount()), model::formatBytes(bytes),
                     model::formatPercent(fullness))};
}

/// The bars of a rebalance, which are all to one scale.
class LoadBars {
public:
    explicit LoadBars(const model::Rebalance& rebalance) : rebalance_(rebalance) {
        const model::NodeList primaries = rebalance.proposal.before.primaries();
        for (const model::Node* node : primaries) {
            total_ += loadOn(*node);
            weights_ += rebalance.goal.weightOf(node->id);
        }
        for (const model::Node* node : primaries) {
            // Room above the fair share, so that an even cluster does not look full.
            full_ = std::max({full_, loadOn(*node), loadOn(*rebalance.after->find(node->id)), 1.25 * shareOf(*node)});
        }
        for (const model::Move& move : rebalance.proposal.moves) {
            const double length = static_cast<double>(rebalance.balancedLoadOf(move)) / full_;
            leaving_[move.from] += length;
            arriving_[move.to].push_back({length, familyColour(rebalance.proposal.before.find(move.from)->family)});
        }
    }

    /// What stays, and then what leaves, dotted.
    SlotLayout::Primary before(const model::Node& node) {
        return describe(node,
                        {staying(node), {leaving_[node.id], QBrush(familyColour(node.family), Qt::Dense5Pattern)}});
    }

    /// What stays, and then what arrives, in the colours of its sources.
    SlotLayout::Primary after(const model::Node& node) {
        std::vector<SlotLayout::BarPart> bar{staying(node)};
        std::ranges::copy(arriving_[node.id], std::back_inserter(bar));
        return describe(*rebalance_.after->find(node.id), std::move(bar));
    }

private:
    double loadOn(const model::Node& node) const { return static_cast<double>(rebalance_.balancedLoadOf(node)); }
    double shareOf(const model::Node& node) const { return total_ * rebalance_.goal.weightOf(node.id) / weights_; }

    SlotLayout::BarPart staying(const model::Node& node) {
        return {loadOn(node) / full_ - leaving_[node.id], familyColour(node.family)};
    }

    SlotLayout::Primary describe(const model::Node& node, std::vector<SlotLayout::BarPart> bar) const {
        // With a tolerance of zero, the load of one slot would still set off the warning.
        constexpr double minTolerance = 0.005;
        const QString figure = model::formatBalancedLoad(rebalance_, rebalance_.balancedLoadOf(node));
        const QString percent = model::formatPercent(loadOn(node) / std::max(total_, 1.0));
        const QString slots = model::countSlots(node.slotCount());
        return {node.id,
                std::move(bar),
                shareOf(node) / full_,
                loadOn(node) > shareOf(node) * (1 + rebalance_.goal.tolerance + minTolerance),
                figure,
                percent,
                rebalance_.proposal.by ? Tr::tr("%1: %2, %3, %4 of all").arg(node.name, slots, figure, percent)
                                       : Tr::tr("%1: %2, %3 of all").arg(node.name, slots, percent)};
    }

    const model::Rebalance& rebalance_;
    double total_ = 0;
    double weights_ = 0;
    /// The load of a whole bar.
    double full_ = 1;
    std::map<model::NodeId, double> leaving_;
    std::map<model::NodeId, std::vector<SlotLayout::BarPart>> arriving_;
};

} // namespace

std::array<SlotLayout, 2> layoutsOf(const model::Forecast& forecast) {
    const model::Scenario& scenario = forecast.scenario;
    auto layouts = pairOfLayouts({forecast.unchanged.cluster, forecast.changed.cluster},
                                 forecast.proposal.by.value_or(model::Metric::Bytes), forecast.culprits, true);
    layouts[0].title = Tr::tr("Unchanged: %1 in %2");
    layouts[1].title = Tr::tr("Changed: %1 in %2");
    for (SlotLayout& layout : layouts) {
        for (const model::Node* node : layout.cluster->primaries()) {
            layout.primaries.push_back(memoryBarOf(*node, scenario.memoryBytes * scenario.sizeOf(node->id),
                                                   scenario.usableBytes() / scenario.memoryBytes));
        }
        layout.title =
            layout.title.arg(model::countPrimaries(layout.primaries.size()), model::formatMonth(scenario.date()));
    }
    return layouts;
}

std::array<SlotLayout, 2> layoutsOf(const model::Rebalance& rebalance) {
    const model::Proposal& proposal = rebalance.proposal;
    auto layouts =
        pairOfLayouts({std::make_shared<const model::Snapshot>(proposal.before), rebalance.after}, proposal.by,
                      rebalance.culprits, proposal.by && rebalance.survey->isEstimate(*proposal.by));
    auto& [before, after] = layouts;
    before.title = Tr::tr("Today: %1").arg(model::countPrimaries(proposal.before.voters().size()));
    after.title = Tr::tr("After the moves: %1").arg(model::countPrimaries(rebalance.after->voters().size()));
    before.note = Tr::tr("A bar is a primary’s load, and the mark is its fair share.");
    if (!proposal.moves.empty()) {
        before.note = model::joinSentences({before.note, Tr::tr("The dotted part moves away.")});
        after.note = Tr::tr("What arrives has the colour of the primary that it comes from.");
    }
    LoadBars bars(rebalance);
    for (const model::Node* node : proposal.before.primaries()) {
        before.primaries.push_back(bars.before(*node));
        after.primaries.push_back(bars.after(*node));
    }
    return layouts;
}

} // namespace widgets
