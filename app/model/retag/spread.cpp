#include "model/retag/spread.h"

#include "model/base/command_table.h"
#include "model/survey/key_pattern.h"
#include "model/topology/basis.h"
#include "model/traffic/slot_rates.h"

#include <cmath>

namespace model {
namespace {

/// The sampled keys that will hash alike.
struct HashedName {
    double weight = 0;
    double load = 0;
    std::uint64_t seen = 0;
    /// The names that it represents will be on the same node as it is.
    bool showsNode = false;
};

bool hasNewName(const Rewrites& rewrites, std::string_view key) {
    return !rewrites.newNameOf(key) && std::ranges::any_of(rewrites.rules(), [key](const Rewrite& rule) {
        return matchPattern(rule.to, key).has_value();
    });
}

/// Halfway through a retag, a key can exist under both names. This estimates for what share of the keys with new names
/// that is so, from how often the sample has both.
double shareOfCopies(const Rewrites& rewrites, const std::vector<SampledKey>& sample) {
    NameMap<double> oldWeightByNewName;
    double oldKeys = 0;
    for (const SampledKey& key : sample) {
        if (const auto renamed = rewrites.newNameOf(key.name)) {
            oldWeightByNewName[*renamed] += key.weight;
            oldKeys += key.weight;
        }
    }
    double newKeys = 0;
    double sampledNewKeys = 0;
    double copies = 0;
    for (const SampledKey& key : sample) {
        if (hasNewName(rewrites, key.name)) {
            newKeys += key.weight;
            ++sampledNewKeys;
            const auto old = oldWeightByNewName.find(key.name);
            copies += old == oldWeightByNewName.end() ? 0 : key.weight * old->second;
        }
    }
    if (oldKeys == 0 || newKeys == 0) {
        return 0;
    }
    // A small sample of many keys has too few such pairs to tell. Then the usual case is assumed, that all are copies.
    constexpr double minExpectedPairs = 10;
    const double expectedPairs = sampledNewKeys * static_cast<double>(oldWeightByNewName.size()) / oldKeys;
    const bool isComplete = oldKeys < static_cast<double>(oldWeightByNewName.size()) + 0.01;
    return std::min({isComplete || expectedPairs >= minExpectedPairs ? copies : newKeys, oldKeys, newKeys}) / newKeys;
}

double loadOf(const SampledKey& key, Metric metric) {
    return key.weight * (metric == Metric::Bytes ? static_cast<double>(key.bytes.value_or(0)) : 1);
}

NameMap<HashedName> groupByNewHash(const Rewrites& rewrites, const std::vector<SampledKey>& sample, Metric metric) {
    // A copy takes its old key's place, so the two count once. Requests to both names do add up.
    const double copies = metric == Metric::Requests ? 0 : shareOfCopies(rewrites, sample);
    // A retag that has begun may have left behind just the keys that belong on one full node.
    const bool hasBegun =
        std::ranges::any_of(sample, [&](const SampledKey& key) { return hasNewName(rewrites, key.name); });
    NameMap<HashedName> groups;
    for (const SampledKey& key : sample) {
        const std::string renamed = rewrites.apply(key.name);
        const std::string_view name = wire::hashTag(renamed).value_or(renamed);
        HashedName& group = groups[std::string(name)];
        group.weight += key.weight;
        group.load += loadOf(key, metric) * (copies > 0 && hasNewName(rewrites, key.name) ? 1 - copies : 1);
        ++group.seen;
        group.showsNode = hasBegun || name == wire::hashTag(key.name).value_or(key.name);
    }
    return groups;
}

/// Empty if the metric is unknown.
std::optional<PerSlot> figuresAfter(const Rewrites& rewrites, const std::vector<SampledKey>& sample, Metric metric,
                                    Spread& spread) {
    const NameMap<HashedName> groups = groupByNewHash(rewrites, sample, metric);
    double sampled = 0;
    for (const SampledKey& key : sample) {
        sampled += loadOf(key, metric);
    }
    const auto total = static_cast<double>(figuresOf(spread.before, metric).total());
    if (sampled == 0 || total == 0) {
        return std::nullopt;
    }
    // A name that was sampled once or twice represents many other names. Its load is spread over its node's slots, or
    // else kept under null and spread over all slots.
    std::map<const Node*, double> scattered;
    std::vector<double> figures(wire::slotCount);
    for (const auto& [name, group] : groups) {
        const Slot slot = wire::slotOf(name);
        const bool isCounted = metric != Metric::Requests && group.weight < static_cast<double>(group.seen) + 0.01;
        const bool standsOut = group.load * 100 > sampled;
        (group.seen > 2 || isCounted || standsOut
             ? figures[slot.index()]
             : scattered[group.showsNode ? spread.before.ownerOf(slot) : nullptr]) += group.load * total / sampled;
        if (metric == Metric::Keys && group.seen > 2 && standsOut) {
            spread.culprits[slot] = {Culprit::Kind::Tag, name};
        }
    }
    for (const auto& [node, load] : scattered) {
        const SlotSet slots = node ? wire::toSet(node->slots) : ~SlotSet();
        const double each = load / static_cast<double>(slots.count());
        for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
            figures[slot] += slots[slot] ? each : 0;
        }
    }
    return roundedBySlot(figures);
}

std::uint64_t countRenamed(const Rewrites& rewrites, const Survey& survey) {
    double renamed = 0;
    double sampled = 0;
    for (const SampledKey& key : survey.sample) {
        renamed += rewrites.newNameOf(key.name) ? key.weight : 0;
        sampled += key.weight;
    }
    const auto total = static_cast<double>(figuresOf(*survey.cluster, Metric::Keys).total());
    return sampled > 0 ? static_cast<std::uint64_t>(std::llround(renamed * total / sampled)) : 0;
}

Commands observedCommands(const Rewrites& rewrites, const Traffic& traffic) {
    constexpr std::size_t maxGroups = 12;
    std::set<std::string> shown;
    Commands commands;
    for (const KeysUsedTogether& group : traffic.groups) {
        const auto isRenamed = [&](const std::string& key) { return rewrites.newNameOf(key).has_value(); };
        if (shown.size() < maxGroups && (group.crossesSlots() || std::ranges::any_of(group.keys, isRenamed)) &&
            shown.insert(group.shape()).second) {
            commands.insert(commands.end(), group.commands.begin(), group.commands.end());
        }
    }
    return commands;
}

Commands likelyCommands(std::string_view pattern, const Survey& survey) {
    std::vector<std::string> keys;
    for (const SampledKey& key : survey.sample) {
        if (keys.size() < 2 && matchPattern(pattern, key.name) &&
            (keys.empty() || !wire::hashTag(pattern) || wire::slotOf(key.name) == wire::slotOf(keys.front()))) {
            keys.push_back(key.name);
        }
    }
    if (keys.size() < 2) {
        return {};
    }
    Commands commands;
    for (const auto& [name, calls] : survey.multiKeyCalls) {
        if (const auto example = CommandTable::exampleOf(name.toStdString(), keys[0], keys[1])) {
            commands.push_back(*example);
        }
    }
    return commands.empty() ? Commands{{"MGET", keys[0], keys[1]}} : commands;
}

} // namespace

Snapshot KeyEvidence::cluster() const {
    if (!survey) {
        return traffic ? *traffic->cluster : Snapshot();
    }
    return traffic ? withTraffic(*survey->cluster, *traffic) : *survey->cluster;
}

Spread spreadAfter(const Rewrites& rewrites, KeyEvidence evidence) {
    Spread spread{evidence.cluster(), evidence.cluster()};
    std::map<Metric, std::optional<PerSlot>> figures;
    if (evidence.survey) {
        spread.keysRenamed = countRenamed(rewrites, *evidence.survey);
        for (const Metric metric : {Metric::Keys, Metric::Bytes}) {
            figures[metric] = figuresAfter(rewrites, evidence.survey->sample, metric, spread);
        }
    }
    if (evidence.traffic) {
        figures[Metric::Requests] = figuresAfter(rewrites, evidence.traffic->sample, Metric::Requests, spread);
    }
    for (Node& node : spread.after.nodes) {
        // Today's figure would show a node as full that the new names relieve.
        node.report.memoryBytes.reset();
        for (const Metric metric : allMetrics) {
            giveFigures(node, metric, figures[metric] && node.isPrimary() ? &*figures[metric] : nullptr);
        }
    }
    return spread;
}

QString describe(const Spread& spread) {
    QStringList sentences;
    if (spread.keysRenamed) {
        sentences << Tr::tr("Keys that would get new names: ≈ %1.").arg(formatCount(*spread.keysRenamed));
    }
    const std::map<QString, QString> forms{
        {nameOf(Metric::Keys), Tr::tr("The fullest primary would have %1 of the keys, in place of %2.")},
        {nameOf(Metric::Bytes), Tr::tr("The fullest primary would have %1 of the bytes, in place of %2.")},
        {nameOf(Metric::Requests), Tr::tr("The busiest would get %1 of the requests, in place of %2.")}};
    for (const Table::Row& row : beforeAndAfter(spread.before, spread.after).rows) {
        sentences << forms.at(row.kind).arg(row.cells[2].text, row.cells[1].text);
    }
    return sentences.join(u' ');
}

Table beforeAndAfter(const Snapshot& before, const Snapshot& after) {
    using enum Table::Kind;
    Table table{u"before_and_after"_s,
                Tr::tr("Before and after"),
                {{Tr::tr("The fullest primary’s share of"), Text},
                 {Tr::tr("Before"), Share},
                 {Tr::tr("After"), Share},
                 {Tr::tr("If even")}}};
    const auto primariesOf = [](const Snapshot& cluster) { return static_cast<double>(cluster.primaries().size()); };
    const std::array titles{Tr::tr("Keys"), Tr::tr("Bytes"), Tr::tr("Traffic"), Tr::tr("Requests"), Tr::tr("CPU")};
    for (const Metric metric : allMetrics) {
        const auto was = imbalance(before, metric);
        const auto is = imbalance(after, metric);
        if (!was || !is) {
            continue;
        }
        const auto cell = [](double share, bool isEstimate) {
            return Table::Cell{markEstimate(isEstimate, formatPercent(share)), share};
        };
        table.rows.push_back({.cells = {{titles.at(static_cast<std::size_t>(metric))},
                                        cell(*was / primariesOf(before), metric != Metric::Keys),
                                        cell(*is / primariesOf(after), true),
                                        cell(1 / primariesOf(after), false)},
                              .kind = nameOf(Basis(metric))});
    }
    return table;
}

Commands exampleCommands(const Rewrites& rewrites, KeyEvidence evidence) {
    Commands observed = evidence.traffic ? observedCommands(rewrites, *evidence.traffic) : Commands();
    if (!observed.empty() || !evidence.survey || rewrites.rules().empty()) {
        return observed;
    }
    return likelyCommands(rewrites.rules().front().from, *evidence.survey);
}

} // namespace model
