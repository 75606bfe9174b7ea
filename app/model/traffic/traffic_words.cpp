#include "model/traffic/traffic_words.h"

#include <cmath>

namespace model {
namespace {

using enum Table::Kind;

constexpr std::array rates{Metric::Requests, Metric::Cpu, Metric::Traffic};

Table::Cell rateCell(std::optional<double> rate, Metric metric, bool isEstimate) {
    if (!rate) {
        return {Tr::tr("unavailable")};
    }
    const auto whole = static_cast<std::uint64_t>(std::llround(*rate));
    QString text = metric == Metric::Requests ? formatCount(whole) : formatLoad(whole, metric);
    if (metric == Metric::Cpu) {
        text = Tr::tr("%1 of a core").arg(formatPercent(*rate / 1e6));
    } else if (metric == Metric::Requests && *rate > 0 && *rate < 10) {
        text = formatRatio(*rate);
    }
    return {markEstimate(isEstimate, text), rate};
}

/// Adds a column for each rate that any row has.
template <typename Rows, typename IsEstimate>
void addRateColumns(Table& table, const Rows& rows, IsEstimate isEstimate) {
    const std::array titles{Tr::tr("Requests/s"), Tr::tr("CPU"), Tr::tr("Traffic")};
    for (std::size_t column = 0; column < rates.size(); ++column) {
        const Metric metric = rates.at(column);
        if (std::ranges::any_of(rows, [metric](const auto& row) { return row.usage[metric].has_value(); })) {
            table.columns.push_back({titles.at(column)});
            for (std::size_t index = 0; index < rows.size(); ++index) {
                table.rows[index].cells.push_back(rateCell(rows[index].usage[metric], metric, isEstimate(rows[index])));
            }
        }
    }
}

/// The table must have its first column.
Table withConsumers(Table table, Consumers consumers, const Traffic& traffic, Metric metric) {
    rankBy(metric, consumers);
    const bool hasSlots = table.name == u"hot_keys" || table.name == u"hot_tags";
    const bool hasNodes = hasSlots && !traffic.isTopologyAssumed;
    if (hasSlots) {
        table.columns.push_back({Tr::tr("Slot")});
    }
    if (hasNodes) {
        table.columns.push_back({Tr::tr("Node"), Text});
    }
    table.columns.push_back({hasNodes ? Tr::tr("Share of its node") : Tr::tr("Share"), Share});
    const bool hasMargins =
        std::ranges::any_of(consumers, [](const Consumer& each) { return each.shareMargin.has_value(); });
    if (hasMargins) {
        table.columns.push_back({Tr::tr("Margin")});
    }
    for (const Consumer& each : consumers) {
        const Culprit named{table.name == u"hot_tags" ? Culprit::Kind::Tag : Culprit::Kind::Key, each.name};
        auto& cells = table.rows.emplace_back(Table::Row{{{named.label()}}, each.slot}).cells;
        if (hasSlots) {
            cells.push_back({formatSlot(*each.slot), static_cast<double>(each.slot->index())});
        }
        if (hasNodes) {
            cells.push_back({traffic.ownerOf(each) ? traffic.ownerOf(each)->name : Tr::tr("none")});
        }
        cells.push_back({markEstimate(each.isEstimate, formatPercent(each.share)), each.share});
        if (hasMargins) {
            cells.push_back(each.shareMargin ? Table::Cell{u"± "_s + formatPercent(*each.shareMargin), each.shareMargin}
                                             : Table::Cell());
        }
    }
    addRateColumns(table, consumers, [](const Consumer& each) { return each.isEstimate; });
    return table;
}

Table slowLogTable(const Traffic& traffic) {
    Table table{u"slow_commands"_s,
                Tr::tr("Slow log"),
                {{Tr::tr("Command"), Name},
                 {Tr::tr("Key"), Name},
                 {Tr::tr("Node"), Text},
                 {Tr::tr("Count")},
                 {Tr::tr("Longest")},
                 {Tr::tr("Latest")}},
                {},
                Tr::tr("The slow logs have no client’s command.")};
    for (const SlowCommand& slow : traffic.slowCommands) {
        const auto node = std::ranges::find(traffic.nodes, slow.node, &NodeTraffic::id);
        const double milliseconds = static_cast<double>(slow.longest.count()) / 1000;
        table.rows.push_back({{{displayBytes(slow.command)},
                               {displayBytes(slow.key.value_or(""))},
                               {node == traffic.nodes.end() ? QString() : node->name},
                               figureCell(slow.count, formatCount),
                               {Tr::tr("%1 ms").arg(formatRatio(milliseconds)), milliseconds},
                               {Tr::tr("%1 ago").arg(formatSpan(slow.age)), static_cast<double>(slow.age.count())}},
                              slow.key ? std::optional(wire::slotOf(*slow.key)) : std::nullopt});
    }
    return table;
}

Table crossSlotTable(const Traffic& traffic, const QString& ifUnknown) {
    Table table{u"cross_slot"_s,
                Tr::tr("Commands across slots"),
                {{Tr::tr("Command"), Name}, {Tr::tr("Count")}, {Tr::tr("Example"), Name}},
                {},
                traffic.requestsSeen() > 0 ? Tr::tr("No request that was seen uses keys of several slots.")
                                           : ifUnknown};
    for (const CrossSlotCommand& each : traffic.crossSlot) {
        table.rows.push_back({{{displayBytes(each.kind)}, figureCell(each.count, formatCount), {each.example}}});
    }
    return table;
}

Table trafficNodeTable(const Traffic& traffic) {
    Table table{u"busy_nodes"_s, Tr::tr("Requests by node"), {{Tr::tr("Node"), Text}}};
    for (const NodeTraffic& node : traffic.nodes) {
        table.rows.push_back({{{node.name}}});
    }
    addRateColumns(table, traffic.nodes, [](const NodeTraffic&) { return false; });
    return table;
}

QString describeSource(TrafficSource source, const QString& nodes, const QString& examined) {
    switch (source) {
    case TrafficSource::SlotStats:
        return Tr::tr("On %1, CPU time and bytes were counted by slot. A key is named only if it alone was in use in "
                      "its slot, and its share is of CPU time.")
            .arg(nodes);
    case TrafficSource::LfuCounters:
        return Tr::tr("On %1, the LFU counters of %2 keys were read. They show how often a key has been used, and not "
                      "when, so the shares are rough.")
            .arg(nodes, examined);
    case TrafficSource::HotKeys:
        return Tr::tr("On %1, HOTKEYS measured each key’s CPU time and bytes. The shares are of CPU time.").arg(nodes);
    case TrafficSource::Monitor:
        return Tr::tr(
                   "On %1, short bursts of MONITOR sampled %2 requests. ± is the 95% margin. A key’s CPU time is the "
                   "mean of its commands, and its traffic is only what clients sent.")
            .arg(nodes, examined);
    case TrafficSource::SavedMonitor:
        return Tr::tr("The saved output of MONITOR has %1 requests. It has no CPU time, and no replies.").arg(examined);
    case TrafficSource::Counters:
        break;
    }
    return Tr::tr("On %1, only the counters were read, and they name no keys. MONITOR can name them.").arg(nodes);
}

QString explainMissingNames(const Traffic& traffic) {
    for (const NodeTraffic& node : traffic.nodes) {
        if (!node.refusals.isEmpty()) {
            return Tr::tr("No request was seen. %1 answered: %2").arg(node.name, node.refusals.back().text());
        }
    }
    return Tr::tr("Choose MONITOR beside Listen, and listen while clients send requests.");
}

} // namespace

std::vector<Table> tablesOf(const Traffic& traffic, Metric metric) {
    const QString needsMonitor = explainMissingNames(traffic);
    const QString none = traffic.requestsSeen() > 0 ? Tr::tr("None stands out among the requests.") : needsMonitor;
    const auto ranking = [&](const QString& name, const QString& title, const QString& column, const Consumers& rows) {
        return withConsumers({name, title, {{column, Name}}, {}, none}, rows, traffic, metric);
    };
    return {ranking(u"hot_keys"_s, Tr::tr("Busiest keys"), Tr::tr("Key"), traffic.keys),
            ranking(u"hot_tags"_s, Tr::tr("Busiest tags"), Tr::tr("Tag"), traffic.tags),
            ranking(u"hot_patterns"_s, Tr::tr("Busiest patterns"), Tr::tr("Pattern"), traffic.patterns),
            ranking(u"commands"_s, Tr::tr("Busiest commands"), Tr::tr("Command"), traffic.commands),
            ranking(u"clients"_s, Tr::tr("Busiest clients"), Tr::tr("Client"), traffic.clients),
            slowLogTable(traffic),
            crossSlotTable(traffic, needsMonitor),
            trafficNodeTable(traffic)};
}

QString totalsOf(const Traffic& traffic) {
    RequestUsage total;
    for (const NodeTraffic& node : traffic.nodes) {
        total.add(node.usage);
    }
    QStringList parts;
    for (const Metric metric : rates) {
        if (const auto rate = total[metric]) {
            parts << formatLoad(static_cast<std::uint64_t>(std::llround(*rate)), metric);
        }
    }
    return (parts << Tr::tr("measured over %1").arg(formatSeconds(std::chrono::ceil<Clock::duration>(traffic.span))))
        .join(u" · ");
}

QString methodOf(const Traffic& traffic) {
    std::map<TrafficSource, std::pair<QStringList, std::uint64_t>, std::greater<>> bySource;
    QStringList caveats;
    for (const NodeTraffic& node : traffic.nodes) {
        bySource[node.source].first << node.name;
        bySource[node.source].second += node.examined;
        for (const Note& refusal : node.refusals) {
            caveats << Tr::tr("%1: %2").arg(node.name, refusal.text());
        }
        if (node.isHotKeysInUse) {
            caveats
                << Tr::tr("%1 has someone else’s HOTKEYS session or its result, which was left alone.").arg(node.name);
        }
    }
    QStringList sentences;
    for (const auto& [source, used] : bySource) {
        sentences << describeSource(source, someOf(used.first), formatCount(used.second));
    }
    for (const QString& name : traffic.leftOut) {
        sentences << Note(Note::Kind::NodeLeftOut, name).text();
    }
    if (traffic.skippedLines > 0) {
        sentences << Tr::tr("Lines skipped because they are not commands: %1.").arg(formatCount(traffic.skippedLines));
    }
    constexpr qsizetype maxCaveats = 6;
    return joinSentences(sentences + caveats.mid(0, maxCaveats));
}

QString nameOf(TrafficSource source) {
    return std::array{u"counters"_s, u"slot-stats"_s, u"lfu"_s, u"hotkeys"_s, u"monitor"_s, u"saved-monitor"_s}.at(
        static_cast<std::size_t>(source));
}

} // namespace model
