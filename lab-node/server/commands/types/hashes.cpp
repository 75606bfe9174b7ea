#include "server/commands/groups.h"
#include "server/commands/types/arithmetic.h"
#include "server/commands/types/collections.h"
#include "store/hash.h"

namespace server::commands {
namespace {

using store::Hash;
using store::Member;

template <bool Counts>
Result<> set(Call& call) {
    if (call.size() % 2 != 0) {
        return wrongArgumentCount(call.command);
    }
    return call.editCollection<Hash>(call[1], [&call](Hash& hash) {
        std::size_t added = 0;
        for (std::size_t position = 2; position < call.size(); position += 2) {
            added += hash.assign(call[position], call[position + 1]) ? 1U : 0U;
        }
        call.replicate();
        if (Counts) {
            call.reply.integer(added);
        } else {
            call.reply.ok();
        }
        return Result<>();
    });
}

Result<> setIfMissing(Call& call) {
    return call.editCollection<Hash>(call[1], [&call](Hash& hash) {
        const bool missing = !hash.contains(call[2]);
        if (missing) {
            hash.assign(call[2], call[3]);
            call.replicate();
        }
        call.reply.integer(missing);
        return Result<>();
    });
}

void get(Call& call, const Hash& hash) {
    for (const std::string_view name : call.arguments.subspan(2)) {
        const auto field = hash.find(name);
        if (field) {
            call.reply.bulk(field->value);
        } else {
            call.reply.null();
        }
    }
}

void getMany(Call& call, const Hash& hash) {
    call.reply.array(call.size() - 2);
    get(call, hash);
}

void valueLength(Call& call, const Hash& hash) {
    const auto field = hash.find(call[2]);
    call.reply.integer(field ? field->value.size() : 0);
}

void names(Call& call, const Hash& hash) {
    replyWithNames(call, hash.allMembers());
}

void values(Call& call, const Hash& hash) {
    call.reply.array(hash.size());
    for (const Member& field : hash.allMembers()) {
        call.reply.bulk(field.value);
    }
}

void getAll(Call& call, const Hash& hash) {
    call.reply.map(hash.size());
    for (const Member& field : hash.allMembers()) {
        call.reply.field(field.name, field.value);
    }
}

store::ElementView valueOrZero(const Hash& hash, std::string_view name) {
    const auto field = hash.find(name);
    return field ? field->value : "0";
}

Result<> increment(Call& call) {
    const auto amount = call.integer(3);
    if (!amount) {
        return notAnInteger;
    }
    return call.editCollection<Hash>(call[1], [&](Hash& hash) -> Result<> {
        const auto value = wire::parseInteger(valueOrZero(hash, call[2]));
        if (!value) {
            return Failure{"ERR hash value is not an integer"};
        }
        const auto sum = TRY(addIntegers(*value, *amount));
        hash.assign(call[2], std::to_string(sum));
        call.replicate();
        call.reply.integer(sum);
        return {};
    });
}

Result<> incrementByFloat(Call& call) {
    const auto amount = wire::parseReal<long double>(call[3]);
    if (!amount) {
        return notAFloat;
    }
    if (std::isinf(*amount)) {
        return Failure{"ERR value is NaN or Infinity"};
    }
    return call.editCollection<Hash>(call[1], [&](Hash& hash) -> Result<> {
        const auto value = wire::parseReal<long double>(valueOrZero(hash, call[2]));
        if (!value) {
            return Failure{"ERR hash value is not a float"};
        }
        const auto sum = TRY(addReals(*value, *amount));
        hash.assign(call[2], sum);
        call.replicateAs({"HSET", call[1], call[2], sum});
        call.reply.bulk(sum);
        return {};
    });
}

Result<> randomFields(Call& call) {
    return randomMembers(call, Hash::kind, "withvalues");
}

constexpr CommandSpec table[] = {
    {"hset", -4, "write denyoom fast", oneKey, set<true>},
    {"hmset", -4, "write denyoom fast", oneKey, set<false>},
    {"hsetnx", 4, "write denyoom fast", oneKey, setIfMissing},
    {"hdel", -3, "write fast", oneKey, removeMembers<Hash>},
    {"hget", 3, "readonly fast", oneKey, withCollection<Hash, get>},
    {"hmget", -3, "readonly fast", oneKey, withCollection<Hash, getMany>},
    {"hexists", 3, "readonly fast", oneKey, withCollection<Hash, isMember<Hash>>},
    {"hlen", 2, "readonly fast", oneKey, withCollection<Hash, countMembers<Hash>>},
    {"hstrlen", 3, "readonly fast", oneKey, withCollection<Hash, valueLength>},
    {"hkeys", 2, "readonly", oneKey, withCollection<Hash, names>},
    {"hvals", 2, "readonly", oneKey, withCollection<Hash, values>},
    {"hgetall", 2, "readonly", oneKey, withCollection<Hash, getAll>},
    {"hincrby", 4, "write denyoom fast", oneKey, increment},
    {"hincrbyfloat", 4, "write denyoom fast", oneKey, incrementByFloat},
    {"hrandfield", -2, "readonly", oneKey, randomFields},
};

} // namespace

Group hashes() {
    return table;
}

} // namespace server::commands
