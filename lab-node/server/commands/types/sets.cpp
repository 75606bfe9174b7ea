#include "server/commands/groups.h"
#include "server/commands/types/collections.h"
#include "store/set.h"

namespace server::commands {
namespace {

using store::Member;
using store::MemberList;
using store::Set;
using Sets = std::vector<const Set*>;

Result<> add(Call& call) {
    return changeMembers<Set>(call, &Set::add);
}

void replyWithSet(Call& call, const MemberList& members) {
    call.reply.set(members.size());
    for (const Member& member : members) {
        call.reply.bulk(member.name);
    }
}

void listMembers(Call& call, const Set& set) {
    replyWithSet(call, set.allMembers());
}

void areMembers(Call& call, const Set& set) {
    call.reply.array(call.size() - 2);
    isMember(call, set);
}

Result<> move(Call& call) {
    const bool exists = call.find(call[1]) != nullptr;
    if (const auto target = call.findCollection<Set>(call[2]); exists && !target) {
        return target.failure();
    }
    return call.editCollection<Set>(call[1], [&call](Set& source) {
        const bool has = source.contains(call[3]);
        call.reply.integer(has);
        if (!has || call[1] == call[2]) {
            return Result<>();
        }
        source.remove(call[3]);
        call.replicate();
        return call.editCollection<Set>(call[2], [&call](Set& target) {
            if (target.add(call[3])) {
                call.core.watches.touch(call[2]);
            }
            return Result<>();
        });
    });
}

Result<> pop(Call& call) {
    if (call.size() > 3) {
        return syntaxError;
    }
    const auto count = call.size() > 2 ? call.count(2) : 1;
    if (!count) {
        return notPositive;
    }
    return call.editCollection<Set>(call[1], [&](Set& set) {
        const MemberList drawn = *count < set.size() ? set.sample(*count, call.core.random) : set.allMembers();
        if (call.size() > 2) {
            replyWithSet(call, drawn);
        } else if (drawn.empty()) {
            call.reply.null();
        } else {
            call.reply.bulk(drawn[0].name);
        }
        const std::vector<std::string> names = drawn.names();
        if (!names.empty()) {
            KeyList removal{"SREM", call[1]};
            removal.insert(removal.end(), names.begin(), names.end());
            call.replicateAs(removal);
        }
        for (const std::string& name : names) {
            set.remove(name);
        }
        return Result<>();
    });
}

Result<> randomSetMembers(Call& call) {
    return randomMembers(call, Set::kind, {});
}

Result<Sets> findSets(Call& call, wire::Arguments keys) {
    Sets sets;
    for (const std::string_view key : keys) {
        const Set* set = TRY(call.findCollection<Set>(key));
        sets.push_back(set);
    }
    return sets;
}

/// Stops at `limit` members, unless that is 0.
std::vector<store::ElementView> commonMembers(const Sets& sets, std::size_t limit) {
    std::vector<store::ElementView> common;
    const Set* smallest = std::ranges::min(sets, {}, &Set::size);
    smallest->forEachWhile([&](const Member& member) {
        if (std::ranges::all_of(sets, [&](const Set* set) { return set == smallest || set->contains(member.name); })) {
            common.push_back(member.name);
        }
        return limit == 0 || common.size() < limit;
    });
    return common;
}

void intersect(const Sets& sets, Set& result) {
    for (const store::ElementView& name : commonMembers(sets, 0)) {
        result.add(name);
    }
}

void unite(const Sets& sets, Set& result) {
    for (const Set* set : sets) {
        for (const Member& member : set->allMembers()) {
            result.add(member.name);
        }
    }
}

void subtract(const Sets& sets, Set& result) {
    unite({sets.front()}, result);
    for (const Set* other : std::span(sets).subspan(1)) {
        removeCommon(result, *other);
    }
}

template <void (*Combine)(const Sets&, Set&), bool Stores>
Result<> algebra(Call& call) {
    const auto sets = TRY(findSets(call, call.arguments.subspan(Stores ? 2 : 1)));
    auto result = std::make_unique<Set>();
    Combine(sets, *result);
    if (Stores) {
        call.storeResult(std::move(result));
    } else {
        listMembers(call, *result);
    }
    return {};
}

Result<> countCommon(Call& call) {
    const auto keyCount = call.count(1, 1);
    if (!keyCount) {
        return Failure{"ERR numkeys should be greater than 0"};
    }
    if (*keyCount > call.size() - 2) {
        return Failure{"ERR Number of keys can't be greater than number of args"};
    }
    const std::size_t limit = TRY(readCountLimit(call, 2 + *keyCount));
    const Sets sets = TRY(findSets(call, call.arguments.subspan(2, *keyCount)));
    call.reply.integer(commonMembers(sets, limit).size());
    return {};
}

constexpr CommandSpec table[] = {
    {"sadd", -3, "write denyoom fast", oneKey, add},
    {"srem", -3, "write fast", oneKey, removeMembers<Set>},
    {"smove", 4, "write fast", twoKeys, move},
    {"spop", -2, "write fast", oneKey, pop},
    {"srandmember", -2, "readonly", oneKey, randomSetMembers},
    {"smembers", 2, "readonly", oneKey, withCollection<Set, listMembers>},
    {"scard", 2, "readonly fast", oneKey, withCollection<Set, countMembers<Set>>},
    {"sismember", 3, "readonly fast", oneKey, withCollection<Set, isMember<Set>>},
    {"smismember", -3, "readonly fast", oneKey, withCollection<Set, areMembers>},
    {"sinter", -2, "readonly", allKeys, algebra<intersect, false>},
    {"sunion", -2, "readonly", allKeys, algebra<unite, false>},
    {"sdiff", -2, "readonly", allKeys, algebra<subtract, false>},
    {"sinterstore", -3, "write denyoom", allKeys, algebra<intersect, true>},
    {"sunionstore", -3, "write denyoom", allKeys, algebra<unite, true>},
    {"sdiffstore", -3, "write denyoom", allKeys, algebra<subtract, true>},
    {"sintercard", -3, "readonly movablekeys", countedKeys, countCommon},
};

} // namespace

Group sets() {
    return table;
}

} // namespace server::commands
