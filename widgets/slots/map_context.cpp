#include "widgets/slots/map_context.h"

#include "model/base/text.h"
#include "widgets/common/tool_tip.h"

#include <bit>

namespace widgets {
namespace {

using namespace std::chrono_literals;
using model::Metric;
using model::Node;

/// The node whose slots are drawn on this node's map: a replica's primary, or else the node itself.
const Node* slotOwnerFor(const Node& node, const model::Snapshot& snapshot) {
    const Node* primary = node.primary ? snapshot.find(*node.primary) : nullptr;
    return primary ? primary : &node;
}

QStringList stepsOf(const model::Outage& outage) {
    QStringList lines;
    for (const model::Event& step : outage.steps) {
        lines << (step.kind == model::Event::Kind::KeysLost
                      ? Tr::tr("%1 lost: never saved").arg(step.detail.text())
                      : Tr::tr("%1 at %2").arg(model::describe(step), model::formatSeconds(step.at - outage.began)));
    }
    return lines;
}

MapContent::Notice noticeFor(const Node& node, const MapContext& context) {
    const model::Time now = context.snapshot.takenAt;
    const model::Outage* outage = node.slots.empty() ? nullptr : context.history.lastOutage(node.family);
    if (outage && !outage->ended) {
        const QStringList steps = stepsOf(*outage);
        return {Tr::tr("Outage: %1").arg(model::formatSeconds(outage->length(now))),
                steps.isEmpty() ? QStringList{Tr::tr("the others have not noticed yet")} : steps, true};
    }
    if (node.report.silentSince) {
        return {now == model::Time()
                    ? Tr::tr("No answer")
                    : Tr::tr("No answer for %1").arg(model::formatSeconds(now - *node.report.silentSince)),
                {},
                true};
    }
    if (node.answers() && !node.report.clusterOk) {
        return {u"CLUSTERDOWN"_s, {Tr::tr("it refuses every key")}, true};
    }
    // A finished outage stays up long enough to be read, unless it was brief and nothing happened during it.
    if (outage && now - *outage->ended < 12s && (outage->length(now) > 1s || !outage->steps.empty())) {
        return {Tr::tr("Back after %1").arg(model::formatSeconds(outage->length(now))), stepsOf(*outage)};
    }
    if (node.isPrimary() && node.slots.empty() && node.openSlots.empty()) {
        return {Tr::tr("No slots"),
                context.traits.canKill ? QStringList{Tr::tr("Drag slots here, or press Rebalance.")} : QStringList()};
    }
    if (context.options.metric && !node.report.load[*context.options.metric]) {
        const bool isLoading =
            context.snapshot.takenAt != model::Time() &&
            (!node.report.view || node.report.awaitsRates || (!node.isPrimary() && !node.report.load[Metric::Keys]));
        return isLoading
                   ? MapContent::Notice{Tr::tr("Reading…"), {}}
                   : MapContent::Notice{Tr::tr("Unavailable"), {Tr::tr("This source has no such figure by slot.")}};
    }
    return {};
}

/// The tag or key that makes the slot heavy. Empty if it is not known.
QString culpritLabelOf(model::Slot slot, const model::History& history) {
    const auto culprit = history.culprits().find(slot);
    return culprit == history.culprits().end() ? QString() : culprit->second.label();
}

/// None if the highlighted slot is not on this map, or if its marker as a hot slot already has the same name.
std::optional<MapContent::Marker> highlightMarkerFor(const Node& holder, const MapContext& context) {
    const auto& highlight = context.options.highlight;
    if (!highlight || !holder.owns(highlight->slot)) {
        return std::nullopt;
    }
    const auto& [slot, label] = *highlight;
    const bool isHot = std::ranges::count(context.hot, slot, &model::HotSlot::slot) > 0;
    if (isHot && (label.isEmpty() || label == culpritLabelOf(slot, context.history))) {
        return std::nullopt;
    }
    const QString slotName = Tr::tr("slot %1").arg(model::formatSlot(slot));
    if (!label.isEmpty()) {
        return MapContent::Marker{slot, label, slotName, false};
    }
    const model::SlotFigures& figures = holder.report.load[context.metric];
    return MapContent::Marker{slot, slotName, figures ? context.formatLoad((*figures)[slot.index()]) : QString(),
                              false};
}

std::vector<MapContent::Marker> markersFor(const Node& holder, const MapContext& context) {
    std::vector<MapContent::Marker> markers;
    if (const auto highlight = highlightMarkerFor(holder, context)) {
        markers.push_back(*highlight);
    }
    for (const model::HotSlot& hot : context.hot) {
        if (hot.owner == holder.id) {
            QString title = Tr::tr("slot %1").arg(model::formatSlot(hot.slot));
            if (const QString culprit = culpritLabelOf(hot.slot, context.history); !culprit.isEmpty()) {
                title = culprit + u" · "_s + title;
            }
            markers.push_back(
                {hot.slot, title,
                 Tr::tr("%1, %2 of all").arg(context.formatLoad(hot.load), model::formatPercent(hot.share))});
        }
    }
    return markers;
}

} // namespace

MapContext::MapContext(const model::Snapshot& snapshot, const model::History& history, const model::MapOptions& options,
                       SourceTraits traits)
    : snapshot(snapshot), history(history), options(options), traits(traits),
      metric(options.metric.value_or(Metric::Keys)), scale(ColourScale::fitting(snapshot, metric)),
      hot(model::hotSlots(snapshot, metric)), moves(model::movesIn(snapshot, history)) {
    const auto primaries = snapshot.primaries();
    hidesHeavySlots =
        traits.isProjected && (!history.moves().empty() || std::ranges::any_of(primaries, &Node::hasOutage));
    // The label of a hot slot would lie under the arrow of a move.
    if (hidesHeavySlots || !history.moves().empty()) {
        hot.clear();
    }
    hasReplicas = primaries.size() < snapshot.nodes.size();
    hasNoFiguresBySlot = metric != Metric::Keys && std::ranges::none_of(primaries, [this](const Node* node) {
                             return node->report.load[metric] || node->report.awaitsRates;
                         });
    double total = 0;
    double known = 0;
    for (const Node* primary : primaries) {
        packedCapacity = std::max(packedCapacity, primary->slotCount());
        if (const auto load = loadOf(*primary)) {
            fullLoad = std::max(fullLoad, static_cast<double>(*load));
            total += static_cast<double>(*load);
            ++known;
        }
    }
    // In steps of a few percent, so that the cells are not laid out anew at every step of a move.
    const std::size_t step = std::max<std::size_t>(std::bit_floor(packedCapacity) / 32, 1);
    packedCapacity = (packedCapacity + step - 1) / step * step;
    if (total > 0) {
        meanLoad = total / known;
        // Room above the mean, so that an even cluster does not look full.
        fullLoad = std::max(fullLoad, *meanLoad * 2);
    }
    // A limit that is far off would leave the columns too low to compare.
    const double maxLimit = 4 * fullLoad;
    for (const Node* primary : primaries) {
        if (const auto limit = limitOf(*primary); limit && *limit <= maxLimit) {
            fullLoad = std::max(fullLoad, *limit);
        }
    }
}

std::optional<std::uint64_t> MapContext::loadOf(const Node& node) const {
    if (!hasNoFiguresBySlot) {
        return model::loadOf(node, metric);
    }
    return metric == Metric::Bytes ? node.report.memoryBytes : node.report.requestsPerSecond;
}

QString MapContext::describeLoadOf(const Node& node) const {
    const auto load = loadOf(node);
    if (!load) {
        return Tr::tr("unavailable");
    }
    if (!hasNoFiguresBySlot) {
        return formatLoad(*load);
    }
    return metric == Metric::Bytes ? Tr::tr("memory: %1").arg(model::formatBytes(*load))
                                   : Tr::tr("%1 requests/s").arg(model::formatCount(*load));
}

std::optional<double> MapContext::limitOf(const Node& node) const {
    const model::Report& report = node.report;
    const auto load = loadOf(node);
    if (model::isRate(metric) || !(load > 0U) || !report.maxMemoryBytes || !(report.memoryBytes > 0U)) {
        return std::nullopt;
    }
    return static_cast<double>(*load) * static_cast<double>(*report.maxMemoryBytes) /
           static_cast<double>(*report.memoryBytes);
}

bool MapContext::isOverloaded(const Node& node) const {
    return meanLoad > 10 && static_cast<double>(loadOf(node).value_or(0)) > *meanLoad * 1.5;
}

QString MapContext::formatLoad(std::uint64_t load) const {
    return model::markEstimate(traits.areEstimates, model::formatLoad(load, metric));
}

MapContent mapOf(const Node& node, const MapContext& context) {
    const Node& holder = *slotOwnerFor(node, context.snapshot);
    MapContent map;
    map.owned = wire::toSet(holder.slots);
    for (const wire::OpenSlot& open : node.openSlots) {
        map.open.set(open.slot.index());
    }
    map.selected = context.options.selected & map.owned;
    map.figures = context.options.metric ? node.report.load[*context.options.metric] : nullptr;
    map.family = node.family;
    map.scale = context.scale;
    map.packedCapacity = context.options.packed ? std::optional(context.packedCapacity) : std::nullopt;
    for (const model::MoveInProgress& move : context.moves) {
        map.moving |= move.slots & map.owned;
    }
    map.isDimmed = !node.serves() || (context.options.metric && !map.figures);
    map.viewport = context.options.viewport;
    map.markers = markersFor(holder, context);
    map.notice = noticeFor(node, context);
    return map;
}

QString slotToolTip(model::Slot slot, const Node& shownOn, const model::Snapshot& snapshot) {
    const Node* owner = snapshot.ownerOf(slot);
    if (!owner) {
        return titledToolTip(Tr::tr("Slot %1 has no owner").arg(model::formatSlot(slot)), {});
    }
    const Node& holder = slotOwnerFor(shownOn, snapshot)->id == owner->id ? shownOn : *owner;
    const auto figure = [&](Metric metric) {
        const model::SlotFigures& figures = holder.report.load[metric];
        return figures ? model::formatLoad((*figures)[slot.index()], metric) : Tr::tr("unavailable");
    };
    QStringList lines{figure(Metric::Keys), Tr::tr("Data: %1").arg(figure(Metric::Bytes)),
                      Tr::tr("Traffic: %1").arg(figure(Metric::Traffic))};
    if (holder.report.load[Metric::Requests]) {
        lines << figure(Metric::Requests);
    }
    if (holder.report.load[Metric::Cpu]) {
        lines << Tr::tr("CPU: %1").arg(figure(Metric::Cpu));
    }
    for (const wire::OpenSlot& open : owner->openSlots) {
        if (const Node* target = open.slot == slot ? snapshot.find(open.peer) : nullptr) {
            const model::SlotFigures& arrived = target->report.load[Metric::Keys];
            lines << (arrived ? Tr::tr("Moving to %1, which has %2 of it")
                                    .arg(target->name, model::countKeys((*arrived)[slot.index()]))
                              : Tr::tr("Moving to %1").arg(target->name));
        }
    }
    return titledToolTip(Tr::tr("Slot %1 on %2").arg(model::formatSlot(slot), holder.name), lines);
}

} // namespace widgets
