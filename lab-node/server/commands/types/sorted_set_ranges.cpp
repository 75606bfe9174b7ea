#include "server/call.h"
#include "server/commands/groups.h"
#include "store/sorted_set.h"

#include <cmath>

namespace server::commands {
namespace {

using store::RangeBound;
using store::ScoredMember;
using store::SortedSet;

enum class By { Rank, Score, Name };

struct Query {
    By by = By::Rank;
    bool reversed = false;
    bool isZrange = false; // ZRANGE and ZRANGESTORE take REV, BYSCORE and BYLEX as options
    std::size_t keyAt = 1;
    bool withScores = false;
    std::int64_t skipped = 0;
    std::int64_t limit = -1;

    constexpr bool stores() const { return keyAt == 2; }
};

Result<RangeBound> readScoreBound(std::string_view text, bool isUpper) {
    const bool exclusive = text.starts_with('(');
    // Unlike a score, a bound may be empty or out of range.
    const std::string number(text.substr(exclusive ? 1 : 0));
    char* end = nullptr;
    const double bound = std::strtod(number.c_str(), &end);
    if (*end != '\0' || std::isnan(bound)) {
        return Failure{"ERR min or max is not a float"};
    }
    return RangeBound([=](const ScoredMember& member) {
        return exclusive != isUpper ? member.score <= bound : member.score < bound;
    });
}

Result<RangeBound> readLexBound(std::string_view text, bool isUpper) {
    if (text == "-" || text == "+") {
        return RangeBound([text](const ScoredMember& /*member*/) { return text == "+"; });
    }
    if (!text.starts_with('(') && !text.starts_with('[')) {
        return Failure{"ERR min or max not valid string range item"};
    }
    const bool takesEqual = text.starts_with('(') != isUpper;
    const std::string_view bound = text.substr(1);
    return RangeBound(
        [=](const ScoredMember& member) { return takesEqual ? member.name <= bound : member.name < bound; });
}

using RangeFinder = std::function<IndexRange(const SortedSet&)>;

Result<RangeFinder> readRanks(const Call& call, const Query& query) {
    const auto start = call.integer(query.keyAt + 1);
    const auto stop = call.integer(query.keyAt + 2);
    if (!start || !stop) {
        return notAnInteger;
    }
    return RangeFinder([=](const SortedSet& set) {
        const IndexRange span = IndexRange::between(*start, *stop, set.size());
        return query.reversed ? IndexRange{set.size() - span.end, set.size() - span.first} : span;
    });
}

Result<RangeFinder> readBounds(const Call& call, const Query& query) {
    if (query.by == By::Rank) {
        return readRanks(call, query);
    }
    const auto readBound = query.by == By::Score ? readScoreBound : readLexBound;
    RangeBound lower = TRY(readBound(call[query.keyAt + (query.reversed ? 2 : 1)], false));
    RangeBound upper = TRY(readBound(call[query.keyAt + (query.reversed ? 1 : 2)], true));
    return RangeFinder([lower = std::move(lower), upper = std::move(upper), query](const SortedSet& set) {
        const std::size_t first = set.countLeading(lower);
        const std::size_t end = std::max(first, set.countLeading(upper));
        // A negative offset skips everything, and a negative limit means no limit.
        const std::size_t skipped = std::min(static_cast<std::size_t>(query.skipped), end - first);
        const std::size_t count = std::min(static_cast<std::size_t>(query.limit), end - first - skipped);
        return query.reversed ? IndexRange{end - skipped - count, end - skipped}
                              : IndexRange{first + skipped, first + skipped + count};
    });
}

Result<Query> readOptions(const Call& call, Query query) {
    for (std::size_t position = query.keyAt + 3; position < call.size(); ++position) {
        if (!query.stores() && call.is(position, "withscores")) {
            query.withScores = true;
        } else if (call.is(position, "limit") && position + 2 < call.size()) {
            const auto skipped = call.integer(++position);
            const auto limit = call.integer(++position);
            if (!skipped || !limit) {
                return notAnInteger;
            }
            query.skipped = *skipped;
            query.limit = *limit;
        } else if (query.isZrange && !query.reversed && call.is(position, "rev")) {
            query.reversed = true;
        } else if (query.isZrange && query.by == By::Rank &&
                   (call.is(position, "byscore") || call.is(position, "bylex"))) {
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

void storeMembers(Call& call, const std::vector<ScoredMember>& members) {
    auto result = std::make_unique<SortedSet>();
    for (const auto& [score, name] : members) {
        result->assign(name, score);
    }
    call.storeResult(std::move(result));
}

void replyWithMembers(Call& call, const std::vector<ScoredMember>& members, bool withScores) {
    if (withScores) {
        call.reply.pairs(members.size());
    } else {
        call.reply.array(members.size());
    }
    for (const auto& [score, name] : members) {
        if (withScores) {
            call.reply.pair();
        }
        call.reply.bulk(name);
        if (withScores) {
            call.reply.score(score);
        }
    }
}

template <Query Form>
Result<> range(Call& call) {
    const auto query = TRY(readOptions(call, Form));
    const auto findRange = TRY(readBounds(call, query));
    const SortedSet* set = TRY(call.findCollection<SortedSet>(call[Form.keyAt]));
    const IndexRange span = findRange(*set);
    auto members = set->slice(span.first, span.end);
    if (query.reversed) {
        std::ranges::reverse(members);
    }
    if (Form.stores()) {
        storeMembers(call, members);
    } else {
        replyWithMembers(call, members, query.withScores);
    }
    return {};
}

template <By Order>
Result<> count(Call& call) {
    const auto findRange = TRY(readBounds(call, {Order}));
    const SortedSet* set = TRY(call.findCollection<SortedSet>(call[1]));
    call.reply.integer(findRange(*set).size());
    return {};
}

template <By Order>
Result<> remove(Call& call) {
    const auto findRange = TRY(readBounds(call, {Order}));
    return call.editCollection<SortedSet>(call[1], [&](SortedSet& set) {
        const IndexRange span = findRange(set);
        set.erase(span.first, span.end);
        if (span.size() > 0) {
            call.replicate();
        }
        call.reply.integer(span.size());
        return Result<>();
    });
}

constexpr CommandSpec table[] = {
    {"zrange", -4, "readonly", oneKey, range<Query{.isZrange = true}>},
    {"zrangestore", -5, "write denyoom", twoKeys, range<Query{.isZrange = true, .keyAt = 2}>},
    {"zrevrange", -4, "readonly", oneKey, range<Query{By::Rank, true}>},
    {"zrangebyscore", -4, "readonly", oneKey, range<Query{By::Score, false}>},
    {"zrevrangebyscore", -4, "readonly", oneKey, range<Query{By::Score, true}>},
    {"zrangebylex", -4, "readonly", oneKey, range<Query{By::Name, false}>},
    {"zrevrangebylex", -4, "readonly", oneKey, range<Query{By::Name, true}>},
    {"zcount", 4, "readonly fast", oneKey, count<By::Score>},
    {"zlexcount", 4, "readonly fast", oneKey, count<By::Name>},
    {"zremrangebyrank", 4, "write", oneKey, remove<By::Rank>},
    {"zremrangebyscore", 4, "write", oneKey, remove<By::Score>},
    {"zremrangebylex", 4, "write", oneKey, remove<By::Name>},
};

} // namespace

Group sortedSetRanges() {
    return table;
}

} // namespace server::commands
