#include "server/call.h"
#include "server/commands/groups.h"
#include "store/sorted_set.h"

#include <cmath>

namespace server::commands {
namespace {

using store::ScoredMember;
using store::SortedSet;

enum class By { Rank, Score, Name };

struct Query {
    By by = By::Rank;
    bool reversed = false;
    bool withScores = false;
    std::int64_t skipped = 0;
    std::int64_t limit = -1;
};

/// Ranks, from `first` up to but without `end`.
struct Span {
    std::int64_t first;
    std::int64_t end;
};

/// One end of a range, as a test that holds for the members before the cut.
using Cut = std::function<bool(const ScoredMember&)>;

Result<Cut> readScoreCut(std::string_view text, bool isUpper) {
    const bool exclusive = text.starts_with('(');
    // Unlike a score, a bound may be empty or out of range.
    const std::string number(text.substr(exclusive ? 1 : 0));
    char* end = nullptr;
    const double bound = std::strtod(number.c_str(), &end);
    if (*end != '\0' || std::isnan(bound)) {
        return Failure{"ERR min or max is not a float"};
    }
    return Cut([=](const ScoredMember& member) {
        return exclusive != isUpper ? member.score <= bound : member.score < bound;
    });
}

Result<Cut> readNameCut(std::string_view text, bool isUpper) {
    if (text == "-" || text == "+") {
        return Cut([text](const ScoredMember& /*member*/) { return text == "+"; });
    }
    if (!text.starts_with('(') && !text.starts_with('[')) {
        return Failure{"ERR min or max not valid string range item"};
    }
    const bool takesEqual = text.starts_with('(') != isUpper;
    const std::string_view bound = text.substr(1);
    return Cut([=](const ScoredMember& member) { return takesEqual ? member.name <= bound : member.name < bound; });
}

using SpanFinder = std::function<Span(const SortedSet&)>;

Result<SpanFinder> readRanks(const Call& call, bool reversed) {
    const auto start = call.integer(2);
    const auto stop = call.integer(3);
    if (!start || !stop) {
        return notAnInteger;
    }
    return SpanFinder([=](const SortedSet& set) {
        const auto size = static_cast<std::int64_t>(set.size());
        const std::int64_t first = std::clamp<std::int64_t>(*start < 0 ? *start + size : *start, 0, size);
        const std::int64_t end = std::clamp(*stop < 0 ? *stop + size : *stop, first - 1, size - 1) + 1;
        return reversed ? Span{size - end, size - first} : Span{first, end};
    });
}

Result<SpanFinder> readBounds(const Call& call, const Query& query) {
    if (query.by == By::Rank) {
        return readRanks(call, query.reversed);
    }
    const auto readCut = query.by == By::Score ? readScoreCut : readNameCut;
    const auto lower = readCut(call[query.reversed ? 3 : 2], false);
    const auto upper = readCut(call[query.reversed ? 2 : 3], true);
    if (!lower || !upper) {
        return (lower ? upper : lower).failure();
    }
    return SpanFinder([lower = *lower, upper = *upper, query](const SortedSet& set) {
        const auto first = static_cast<std::int64_t>(set.countLeading(lower));
        const auto end = std::max(first, static_cast<std::int64_t>(set.countLeading(upper)));
        const std::int64_t skipped = query.skipped < 0 ? end - first : std::min(query.skipped, end - first);
        const std::int64_t left = end - first - skipped;
        const std::int64_t count = query.limit < 0 ? left : std::min(query.limit, left);
        return query.reversed ? Span{end - skipped - count, end - skipped}
                              : Span{first + skipped, first + skipped + count};
    });
}

/// Only ZRANGE is `general`: the older commands say in their names what it takes as options.
Result<Query> readOptions(const Call& call, Query query, bool general) {
    for (std::size_t position = 4; position < call.size(); ++position) {
        if (call.is(position, "withscores")) {
            query.withScores = true;
        } else if (call.is(position, "limit") && position + 2 < call.size()) {
            const auto skipped = call.integer(++position);
            const auto limit = call.integer(++position);
            if (!skipped || !limit) {
                return notAnInteger;
            }
            query.skipped = *skipped;
            query.limit = *limit;
        } else if (general && !query.reversed && call.is(position, "rev")) {
            query.reversed = true;
        } else if (general && query.by == By::Rank && (call.is(position, "byscore") || call.is(position, "bylex"))) {
            query.by = call.is(position, "byscore") ? By::Score : By::Name;
        } else {
            return syntaxError;
        }
    }
    if (query.limit != -1 && query.by == By::Rank) {
        return Failure{"ERR syntax error, LIMIT is only supported in combination with either BYSCORE or BYLEX"};
    }
    if (query.withScores && query.by == By::Name) {
        return Failure{"ERR syntax error, WITHSCORES not supported in combination with BYLEX"};
    }
    return query;
}

template <By Order, bool Reversed, bool General = false>
Result<> range(Call& call) {
    const auto query = readOptions(call, {Order, Reversed}, General);
    const auto findSpan = query ? readBounds(call, *query) : query.failure();
    const auto set = findSpan ? call.findCollection<SortedSet>(call[1]) : findSpan.failure();
    if (!set) {
        return set.failure();
    }
    const Span span = (*findSpan)(**set);
    auto members = (*set)->slice(static_cast<std::size_t>(span.first), static_cast<std::size_t>(span.end));
    if (query->reversed) {
        std::ranges::reverse(members);
    }
    call.reply.array(members.size() * (query->withScores ? 2 : 1));
    for (const auto& [score, name] : members) {
        call.reply.bulk(name);
        if (query->withScores) {
            call.reply.score(score);
        }
    }
    return {};
}

Result<> count(Call& call) {
    const auto findSpan = readBounds(call, {By::Score});
    const auto set = findSpan ? call.findCollection<SortedSet>(call[1]) : findSpan.failure();
    if (!set) {
        return set.failure();
    }
    const Span span = (*findSpan)(**set);
    call.reply.integer(span.end - span.first);
    return {};
}

constexpr CommandSpec table[] = {
    {"zrange", -4, "readonly", oneKey, range<By::Rank, false, true>},
    {"zrevrange", -4, "readonly", oneKey, range<By::Rank, true>},
    {"zrangebyscore", -4, "readonly", oneKey, range<By::Score, false>},
    {"zrevrangebyscore", -4, "readonly", oneKey, range<By::Score, true>},
    {"zcount", 4, "readonly fast", oneKey, count},
};

} // namespace

Group sortedSetRanges() {
    return table;
}

} // namespace server::commands
