#include "server/commands/groups.h"
#include "server/commands/types/collections.h"
#include "store/sorted_set.h"

#include <cmath>

namespace server::commands {
namespace {

using store::Entry;
using store::Member;
using store::SortedSet;

enum class Operation { Union, Intersection, Difference };
enum class Aggregate { Sum, Min, Max };

struct Source {
    const store::Members* members;
    double weight = 1;

    double weigh(const Member& member) const { return weight * member.score; }
};

struct SetOperationArguments {
    std::vector<Source> sources;
    Aggregate aggregate = Aggregate::Sum;
    bool withScores = false;
};

double zeroIfNan(double value) {
    return std::isnan(value) ? 0 : value;
}

double aggregate(Aggregate kind, double total, double next) {
    if (kind == Aggregate::Sum) {
        return zeroIfNan(total + next);
    }
    const bool replaces = kind == Aggregate::Min ? next < total : next > total;
    return replaces ? next : total;
}

Result<std::vector<Source>> readSources(Call& call, std::size_t countAt) {
    static const SortedSet none;
    const auto count = call.integer(countAt);
    if (!count) {
        return notAnInteger;
    }
    if (*count < 1) {
        return Failure{wire::concat("ERR at least 1 input key is needed for '", call.command.name, "' command")};
    }
    if (std::cmp_greater(*count, call.size() - countAt - 1)) {
        return syntaxError;
    }
    std::vector<Source> sources;
    for (const std::string_view key : call.arguments.subspan(countAt + 1, static_cast<std::size_t>(*count))) {
        const Entry* entry = call.find(key);
        if (entry != nullptr && entry->type() != store::Type::Set && entry->type() != store::Type::SortedSet) {
            return wrongType;
        }
        sources.push_back({entry == nullptr ? &none : &static_cast<const store::Members&>(entry->collection())});
    }
    return sources;
}

Result<SetOperationArguments> readSetOperation(Call& call, Operation operation, bool stores) {
    const std::size_t countAt = stores ? 2 : 1;
    auto sources = TRY(readSources(call, countAt));
    SetOperationArguments combination{std::move(sources)};
    const std::size_t count = combination.sources.size();
    const bool weighs = operation != Operation::Difference;
    for (std::size_t position = countAt + 1 + count; position < call.size(); ++position) {
        constexpr std::array<std::string_view, 3> names{"sum", "min", "max"};
        const std::size_t left = call.size() - position - 1;
        if (weighs && call.is(position, "weights") && left >= count) {
            for (Source& source : combination.sources) {
                const auto weight = wire::parseReal<double>(call[++position]);
                if (!weight) {
                    return Failure{"ERR weight value is not a float"};
                }
                source.weight = *weight;
            }
        } else if (weighs && call.is(position, "aggregate") && left > 0) {
            const auto name = std::ranges::find(names, wire::toLower(call[++position]));
            if (name == names.end()) {
                return syntaxError;
            }
            combination.aggregate = static_cast<Aggregate>(name - names.begin());
        } else if (!stores && call.is(position, "withscores")) {
            combination.withScores = true;
        } else {
            return syntaxError;
        }
    }
    return combination;
}

/// A floating-point sum depends on the order of its terms. Redis adds the smallest set first.
void sortBySize(std::vector<Source>& sources) {
    std::ranges::stable_sort(sources, {}, [](const Source& source) { return source.members->size(); });
}

void unite(const SetOperationArguments& combination, SortedSet& result) {
    for (const Source& source : combination.sources) {
        for (const Member& member : source.members->allMembers()) {
            const double next = zeroIfNan(source.weigh(member));
            const auto total = result.score(member.name);
            result.assign(member.name, total ? aggregate(combination.aggregate, *total, next) : next);
        }
    }
}

/// Stops at `limit` members, unless that is 0.
void intersect(const SetOperationArguments& combination, SortedSet& result, std::size_t limit) {
    const Source& smallest = combination.sources.front();
    smallest.members->forEachWhile([&](const Member& member) {
        double total = zeroIfNan(smallest.weigh(member));
        const auto contributes = [&](const Source& source) {
            const auto same = source.members->find(member.name);
            if (same) {
                total = aggregate(combination.aggregate, total, source.weigh(*same));
            }
            return same.has_value();
        };
        if (std::all_of(combination.sources.begin() + 1, combination.sources.end(), contributes)) {
            result.assign(member.name, total);
        }
        return limit == 0 || result.size() < limit;
    });
}

template <Operation Kind, bool Stores>
Result<> combine(Call& call) {
    auto combination = TRY(readSetOperation(call, Kind, Stores));
    auto result = SortedSet::makeUnpacked();
    if (Kind == Operation::Difference) {
        unite({{combination.sources.front()}}, *result);
        for (const Source& other : std::span(combination.sources).subspan(1)) {
            removeCommon(*result, *other.members);
        }
    } else {
        sortBySize(combination.sources);
        if (Kind == Operation::Union) {
            unite(combination, *result);
        } else {
            intersect(combination, *result, 0);
        }
    }
    if (Stores) {
        call.storeResult(SortedSet::pack(std::move(result)));
    } else if (combination.withScores) {
        replyWithPairs(call, SortedSet::kind, result->allMembers());
    } else {
        replyWithNames(call, result->allMembers());
    }
    return {};
}

Result<> countCommon(Call& call) {
    auto sources = TRY(readSources(call, 1));
    const auto limit = TRY(readCountLimit(call, 2 + sources.size()));
    sortBySize(sources);
    const auto common = SortedSet::makeUnpacked();
    intersect({std::move(sources)}, *common, limit);
    call.reply.integer(common->size());
    return {};
}

constexpr CommandSpec table[] = {
    {"zunion", -3, "readonly movablekeys", countedKeys, combine<Operation::Union, false>},
    {"zinter", -3, "readonly movablekeys", countedKeys, combine<Operation::Intersection, false>},
    {"zdiff", -3, "readonly movablekeys", countedKeys, combine<Operation::Difference, false>},
    {"zunionstore", -4, "write denyoom movablekeys", oneAndCountedKeys, combine<Operation::Union, true>},
    {"zinterstore", -4, "write denyoom movablekeys", oneAndCountedKeys, combine<Operation::Intersection, true>},
    {"zdiffstore", -4, "write denyoom movablekeys", oneAndCountedKeys, combine<Operation::Difference, true>},
    {"zintercard", -3, "readonly movablekeys", countedKeys, countCommon},
};

} // namespace

Group sortedSetAlgebra() {
    return table;
}

} // namespace server::commands
