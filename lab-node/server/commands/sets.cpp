#include "server/call.h"
#include "server/commands/groups.h"
#include "server/commands/members.h"
#include "store/set.h"

namespace server::commands {
namespace {

using store::Set;

enum class Operation { Intersection, Union, Difference };

Result<> add(Call& call) {
    return changeMembers<Set>(call, &Set::add);
}

void replyWithMembers(Call& call, const Set& set) {
    call.reply.set(set.size());
    for (const store::Entry& member : set.members()) {
        call.reply.bulk(member.name());
    }
}

void isMember(Call& call, const Set& set) {
    for (const std::string_view member : call.arguments.subspan(2)) {
        call.reply.integer(set.contains(member));
    }
}

void areMembers(Call& call, const Set& set) {
    call.reply.array(call.size() - 2);
    isMember(call, set);
}

std::unique_ptr<Set> combine(std::vector<const Set*> sets, Operation operation) {
    auto result = std::make_unique<Set>();
    if (operation == Operation::Intersection) {
        std::ranges::sort(sets, {}, &Set::size);
    }
    const auto others = std::span(sets).subspan(1);
    for (const Set* source : std::span(sets).first(operation == Operation::Union ? sets.size() : 1)) {
        for (const store::Entry& member : source->members()) {
            const auto hasIt = [&member](const Set* other) { return other->contains(member.name()); };
            if (operation == Operation::Union ||
                (operation == Operation::Intersection ? std::ranges::all_of(others, hasIt)
                                                      : std::ranges::none_of(others, hasIt))) {
                result->add(member.name());
            }
        }
    }
    return result;
}

template <Operation Kind, bool Stores>
Result<> algebra(Call& call) {
    std::vector<const Set*> sets;
    for (const std::string_view key : call.arguments.subspan(Stores ? 2 : 1)) {
        const auto set = call.findCollection<Set>(key);
        if (!set) {
            return set.failure();
        }
        sets.push_back(*set);
    }
    auto result = combine(std::move(sets), Kind);
    Stores ? call.storeResult(std::move(result)) : replyWithMembers(call, *result);
    return {};
}

constexpr CommandSpec table[] = {
    {"sadd", -3, "write denyoom fast", oneKey, add},
    {"srem", -3, "write fast", oneKey, removeMembers<Set>},
    {"smembers", 2, "readonly", oneKey, reading<Set, replyWithMembers>},
    {"scard", 2, "readonly fast", oneKey, reading<Set, countMembers<Set>>},
    {"sismember", 3, "readonly fast", oneKey, reading<Set, isMember>},
    {"smismember", -3, "readonly fast", oneKey, reading<Set, areMembers>},
    {"sinter", -2, "readonly", allKeys, algebra<Operation::Intersection, false>},
    {"sunion", -2, "readonly", allKeys, algebra<Operation::Union, false>},
    {"sdiff", -2, "readonly", allKeys, algebra<Operation::Difference, false>},
    {"sinterstore", -3, "write denyoom", allKeys, algebra<Operation::Intersection, true>},
    {"sunionstore", -3, "write denyoom", allKeys, algebra<Operation::Union, true>},
    {"sdiffstore", -3, "write denyoom", allKeys, algebra<Operation::Difference, true>},
};

} // namespace

Group sets() {
    return table;
}

} // namespace server::commands
