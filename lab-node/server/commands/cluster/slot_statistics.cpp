#include "server/commands/cluster/slot_argument.h"
#include "server/commands/groups.h"

namespace server::commands {
namespace {

using namespace std::chrono_literals;

constexpr std::array<std::string_view, 5> metricNames{"key-count", "memory-bytes", "cpu-usec", "network-bytes-in",
                                                      "network-bytes-out"};

struct Row {
    std::size_t slot;
    std::array<std::uint64_t, metricNames.size()> metrics;
};

/// Only the key count is there unless cluster-slot-stats-enabled is set.
std::span<const std::string_view> availableMetrics(const Core& core) {
    return std::span(metricNames).first(core.settings.slotStatisticsEnabled ? metricNames.size() : 1);
}

/// A row for each slot from `first` to `last` that this node's shard serves.
std::vector<Row> measure(const Core& core, std::size_t first, std::size_t last) {
    const cluster::View& view = core.cluster->view();
    const cluster::Member& shard = view.shardOf(view.myself());
    std::vector<Row> rows;
    rows.reserve(shard.slotCount);
    for (std::size_t index = first; index <= last; ++index) {
        if (shard.slots[index]) {
            const wire::Slot slot(index);
            const SlotStatistics counted = core.statistics.of(slot);
            rows.push_back({index,
                            {core.keyspace.keys(slot).size(), core.keyspace.memoryBytes(slot),
                             static_cast<std::uint64_t>(counted.cpu / 1us), counted.bytesIn, counted.bytesOut}});
        }
    }
    return rows;
}

Result<std::vector<Row>> selectRange(const Call& call) {
    const auto first = TRY(readSlot(call, 3));
    const auto last = TRY(readSlot(call, 4));
    if (first > last) {
        return Failure{
            wire::concat("ERR Start slot number ", first.index(), " is greater than end slot number ", last.index())};
    }
    return measure(call.core, first.index(), last.index());
}

struct Ordering {
    std::optional<std::size_t> limit;
    std::optional<bool> ascending;
};

Result<Ordering> readOrdering(const Call& call) {
    Ordering ordering;
    for (std::size_t position = 4; position < call.size(); ++position) {
        bool repeated = false;
        if (call.is(position, "limit") && position + 1 < call.size()) {
            const auto limit = static_cast<std::size_t>(call.integer(++position).value_or(0));
            if (limit < 1 || limit > wire::slotCount) {
                return Failure{"ERR Limit has to lie in between 1 and 16384 (maximum number of slots)."};
            }
            repeated = std::exchange(ordering.limit, limit).has_value();
        } else if (call.is(position, "asc") || call.is(position, "desc")) {
            repeated = std::exchange(ordering.ascending, call.is(position, "asc")).has_value();
        } else {
            return syntaxError;
        }
        if (repeated) {
            return Failure{"ERR Multiple filters of the same type are disallowed."};
        }
    }
    return ordering;
}

Result<std::vector<Row>> selectTop(const Call& call) {
    const auto names = availableMetrics(call.core);
    const auto metric = static_cast<std::size_t>(std::ranges::find(names, wire::toLower(call[3])) - names.begin());
    if (metric == names.size()) {
        return Failure{"ERR Unrecognized sort metric for ORDERBY."};
    }
    const auto ordering = TRY(readOrdering(call));
    std::vector<Row> rows = measure(call.core, 0, wire::slotCount - 1);
    const std::size_t count = std::min(rows.size(), ordering.limit.value_or(wire::slotCount));
    const bool ascending = ordering.ascending.value_or(false);
    std::ranges::partial_sort(rows, rows.begin() + static_cast<std::ptrdiff_t>(count), {}, [=](const Row& row) {
        return std::pair(ascending ? row.metrics[metric] : ~row.metrics[metric], row.slot);
    });
    rows.resize(count);
    return rows;
}

Result<> report(Call& call) {
    const bool byRange = call.is(2, "slotsrange") && call.size() == 5;
    if (!byRange && !call.is(2, "orderby")) {
        return call.badSubcommandSyntax();
    }
    const auto select = byRange ? selectRange : selectTop;
    const std::vector<Row> rows = TRY(select(call));
    const auto names = availableMetrics(call.core);
    constexpr std::size_t typicalBytesPerMetric = 32;
    call.client.output.reserve(call.client.output.size() + rows.size() * names.size() * typicalBytesPerMetric);
    call.reply.array(rows.size());
    for (const Row& row : rows) {
        call.reply.array(2);
        call.reply.integer(row.slot);
        call.reply.map(names.size());
        for (std::size_t metric = 0; metric < names.size(); ++metric) {
            call.reply.field(names[metric], row.metrics[metric]);
        }
    }
    return {};
}

constexpr CommandSpec table[] = {
    {"cluster|slot-stats", -4, "stale", noKeys, report,
     "SLOTSRANGE <first> <last>|ORDERBY <metric> [LIMIT <count>] [ASC|DESC]: keys, memory and traffic by slot"},
};

} // namespace

Group slotStatistics() {
    return table;
}

} // namespace server::commands
