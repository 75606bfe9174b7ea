#include "server/call.h"
#include "server/commands/groups.h"
#include "server/commands/members.h"
#include "store/set.h"
#include "store/sorted_set.h"

#include <cmath>

namespace server::commands {
namespace {

using store::SortedSet;

struct Addition {
    bool ifMissing = false;
    bool ifPresent = false;
    bool ifGreater = false;
    bool ifLess = false;
    bool countsChanges = false;
    bool increments = false;
    std::vector<store::ScoredMember> members;
};

constexpr auto additionOptions = std::to_array<std::pair<std::string_view, bool Addition::*>>({
    {"nx", &Addition::ifMissing},
    {"xx", &Addition::ifPresent},
    {"gt", &Addition::ifGreater},
    {"lt", &Addition::ifLess},
    {"ch", &Addition::countsChanges},
    {"incr", &Addition::increments},
});

Result<Addition> readAddition(const Call& call, bool increments) {
    Addition addition;
    addition.increments = increments;
    std::size_t position = 2;
    for (; position < call.size(); ++position) {
        const auto option =
            std::ranges::find_if(additionOptions, [&](const auto& row) { return call.is(position, row.first); });
        if (option == additionOptions.end()) {
            break;
        }
        addition.*option->second = true;
    }
    const std::size_t left = call.size() - position;
    if (left == 0 || left % 2 != 0) {
        return syntaxError;
    }
    if (addition.ifMissing && addition.ifPresent) {
        return Failure{"ERR XX and NX options at the same time are not compatible"};
    }
    if (int{addition.ifMissing} + int{addition.ifGreater} + int{addition.ifLess} > 1) {
        return Failure{"ERR GT, LT, and/or NX options at the same time are not compatible"};
    }
    if (addition.increments && left > 2) {
        return Failure{"ERR INCR option supports a single increment-element pair"};
    }
    for (; position < call.size(); position += 2) {
        const auto score = wire::parseReal<double>(call[position]);
        if (!score) {
            return notAFloat;
        }
        addition.members.push_back({*score, call[position + 1]});
    }
    return addition;
}

Result<> applyAddition(Call& call, const Addition& addition, SortedSet& set) {
    std::size_t added = 0;
    std::size_t moved = 0;
    std::optional<double> lastScore;
    for (auto [score, member] : addition.members) {
        const auto old = set.score(member);
        if (old ? addition.ifMissing : addition.ifPresent) {
            continue;
        }
        if (old && addition.increments) {
            score += *old;
        }
        if (std::isnan(score)) {
            return Failure{"ERR resulting score is not a number (NaN)"};
        }
        if (old && ((addition.ifGreater && score <= *old) || (addition.ifLess && score >= *old))) {
            continue;
        }
        lastScore = score;
        if (old != score) {
            set.assign(member, score);
            ++(old ? moved : added);
        }
    }
    if (added + moved > 0) {
        call.replicate();
    }
    if (addition.increments) {
        lastScore ? call.reply.score(*lastScore) : call.reply.null();
    } else {
        call.reply.integer(added + (addition.countsChanges ? moved : 0));
    }
    return {};
}

template <bool Increments>
Result<> add(Call& call) {
    const auto addition = readAddition(call, Increments);
    if (!addition) {
        return addition.failure();
    }
    return call.editCollection<SortedSet>(call[1], [&](SortedSet& set) { return applyAddition(call, *addition, set); });
}

void score(Call& call, const SortedSet& set) {
    const auto found = set.score(call[2]);
    found ? call.reply.score(*found) : call.reply.null();
}

template <bool Reversed>
void rank(Call& call, const SortedSet& set) {
    const auto found = set.score(call[2]);
    if (!found) {
        call.reply.null();
        return;
    }
    const store::ScoredMember wanted{*found, call[2]};
    const std::size_t before = set.countLeading([&wanted](const auto& member) { return member < wanted; });
    call.reply.integer(Reversed ? set.size() - 1 - before : before);
}

/// An input of ZUNIONSTORE or ZINTERSTORE. The members of a plain set all score 1.
struct Source {
    const store::Table* members;
    double weight = 1;

    double weigh(const store::Entry& member) const {
        return weight * (member.value().empty() ? 1 : member.read<double>());
    }
};

enum class Aggregate { Sum, Min, Max };

struct Combination {
    std::vector<Source> sources;
    Aggregate aggregate = Aggregate::Sum;
};

double zeroIfNan(double value) {
    return std::isnan(value) ? 0 : value;
}

double aggregate(Aggregate kind, double total, double next) {
    if (kind == Aggregate::Sum) {
        return zeroIfNan(total + next);
    }
    return (kind == Aggregate::Min ? next < total : next > total) ? next : total;
}

void findCombinedKeys(wire::Arguments arguments, KeyList& keys) {
    const std::int64_t count = wire::parseInteger(arguments[2]).value_or(0);
    if (count >= 1 && count <= std::ssize(arguments) - 3) {
        keys.push_back(arguments[1]);
        keys.insert(keys.end(), arguments.begin() + 3, arguments.begin() + 3 + count);
    }
}

Result<std::vector<Source>> readSources(Call& call) {
    static const store::Table none;
    const auto count = call.integer(2);
    if (!count) {
        return notAnInteger;
    }
    if (*count < 1) {
        return Failure{wire::concat("ERR at least 1 input key is needed for '", call.command.name, "' command")};
    }
    if (std::cmp_greater(*count, call.size() - 3)) {
        return syntaxError;
    }
    std::vector<Source> sources;
    for (const std::string_view key : call.arguments.subspan(3, static_cast<std::size_t>(*count))) {
        const store::Entry* entry = call.find(key);
        if (entry == nullptr) {
            sources.push_back({&none});
        } else if (entry->type() == store::Type::Set) {
            sources.push_back({&static_cast<const store::Set&>(entry->collection()).members()});
        } else if (entry->type() == store::Type::SortedSet) {
            sources.push_back({&static_cast<const SortedSet&>(entry->collection()).members()});
        } else {
            return wrongType;
        }
    }
    return sources;
}

Result<Combination> readCombination(Call& call) {
    auto sources = readSources(call);
    if (!sources) {
        return sources.failure();
    }
    Combination combination{std::move(*sources)};
    const std::size_t count = combination.sources.size();
    for (std::size_t position = 3 + count; position < call.size(); ++position) {
        const std::size_t left = call.size() - position - 1;
        if (call.is(position, "weights") && left >= count) {
            for (Source& source : combination.sources) {
                const auto weight = wire::parseReal<double>(call[++position]);
                if (!weight) {
                    return Failure{"ERR weight value is not a float"};
                }
                source.weight = *weight;
            }
            continue;
        }
        constexpr std::array<std::string_view, 3> names{"sum", "min", "max"};
        if (!call.is(position, "aggregate") || left == 0) {
            return syntaxError;
        }
        const auto name = std::ranges::find(names, wire::toLower(call[++position]));
        if (name == names.end()) {
            return syntaxError;
        }
        combination.aggregate = static_cast<Aggregate>(name - names.begin());
    }
    // Sums of floating-point numbers depend on their order, and this is Redis's.
    std::ranges::stable_sort(combination.sources, {}, [](const Source& source) { return source.members->size(); });
    return combination;
}

void unite(const Combination& combination, SortedSet& result) {
    for (const Source& source : combination.sources) {
        for (const store::Entry& member : *source.members) {
            const double next = zeroIfNan(source.weigh(member));
            const auto total = result.score(member.name());
            result.assign(member.name(), total ? aggregate(combination.aggregate, *total, next) : next);
        }
    }
}

void intersect(const Combination& combination, SortedSet& result) {
    const Source& smallest = combination.sources.front();
    for (const store::Entry& member : *smallest.members) {
        double total = zeroIfNan(smallest.weigh(member));
        const auto contributes = [&](const Source& source) {
            const store::Entry* same = source.members->find(member.name());
            if (same != nullptr) {
                total = aggregate(combination.aggregate, total, source.weigh(*same));
            }
            return same != nullptr;
        };
        if (std::all_of(combination.sources.begin() + 1, combination.sources.end(), contributes)) {
            result.assign(member.name(), total);
        }
    }
}

template <void (*Combine)(const Combination&, SortedSet&)>
Result<> storeCombined(Call& call) {
    const auto combination = readCombination(call);
    if (!combination) {
        return combination.failure();
    }
    auto result = std::make_unique<SortedSet>();
    Combine(*combination, *result);
    call.storeResult(std::move(result));
    return {};
}

constexpr KeyPositions combinedKeys{1, 1, 1, findCombinedKeys};

constexpr CommandSpec table[] = {
    {"zadd", -4, "write denyoom fast", oneKey, add<false>},
    {"zincrby", 4, "write denyoom fast", oneKey, add<true>},
    {"zrem", -3, "write fast", oneKey, removeMembers<SortedSet>},
    {"zcard", 2, "readonly fast", oneKey, reading<SortedSet, countMembers<SortedSet>>},
    {"zscore", 3, "readonly fast", oneKey, reading<SortedSet, score>},
    {"zrank", 3, "readonly fast", oneKey, reading<SortedSet, rank<false>>},
    {"zrevrank", 3, "readonly fast", oneKey, reading<SortedSet, rank<true>>},
    {"zunionstore", -4, "write denyoom movablekeys", combinedKeys, storeCombined<unite>},
    {"zinterstore", -4, "write denyoom movablekeys", combinedKeys, storeCombined<intersect>},
};

} // namespace

Group sortedSets() {
    return table;
}

} // namespace server::commands
