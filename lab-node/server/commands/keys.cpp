#include "server/call.h"
#include "server/commands/groups.h"

namespace server::commands {
namespace {

using store::Entry;

Result<> remove(Call& call) {
    std::size_t count = 0;
    for (const std::string_view key : call.arguments.subspan(1)) {
        if (Entry* entry = call.find(key)) {
            call.extract(*entry);
            ++count;
        }
    }
    if (count > 0) {
        call.replicate();
    }
    call.reply.integer(count);
    return {};
}

Result<> exists(Call& call) {
    call.reply.integer(
        std::ranges::count_if(call.arguments.subspan(1), [&call](auto key) { return call.find(key) != nullptr; }));
    return {};
}

Result<> type(Call& call) {
    const Entry* entry = call.find(call[1]);
    call.reply.status(entry != nullptr ? store::typeName(entry->type()) : "none");
    return {};
}

template <bool Replaces>
Result<> rename(Call& call) {
    const bool taken = call.find(call[2]) != nullptr;
    Entry* entry = call.find(call[1]);
    if (entry == nullptr) {
        return Failure{"ERR no such key"};
    }
    if (Replaces || !taken) {
        const auto expiry = call.expiryOf(*entry);
        call.put(Entry::rename(call.extract(*entry), call[2]), expiry);
        call.replicate();
    }
    Replaces ? call.reply.ok() : call.reply.integer(!taken);
    return {};
}

Result<> matching(Call& call) {
    KeyList names;
    call.core.keyspace.forEach([&](const Entry& entry) {
        if (wire::matchesGlob(call[1], entry.name()) && !call.core.hasExpired(entry)) {
            names.push_back(entry.name());
        }
    });
    call.reply.bulks(names);
    return {};
}

Result<> randomKey(Call& call) {
    // A replica cannot delete expired keys, and may hold nothing else.
    constexpr int mostDraws = 100;
    for (int draw = 0; draw < mostDraws && call.core.keyspace.size() > 0; ++draw) {
        const Entry& entry = *call.core.keyspace.pick(call.core.random);
        if (!call.core.hasExpired(entry)) {
            call.reply.bulk(entry.name());
            return {};
        }
        call.core.deleteExpired();
    }
    call.reply.null();
    return {};
}

Result<> count(Call& call) {
    call.reply.integer(call.core.keyspace.size());
    return {};
}

Result<> flush(Call& call) {
    if (call.size() > 2 || (call.size() == 2 && !call.is(1, "sync") && !call.is(1, "async"))) {
        return syntaxError;
    }
    call.core.keyspace.clear();
    call.replicate();
    call.reply.ok();
    return {};
}

/// The options of EXPIRE.
struct Conditions {
    bool ifNone = false;
    bool ifAny = false;
    bool ifLater = false;
    bool ifSooner = false;

    bool allow(std::optional<wire::Time> present, wire::Time wanted) const {
        if (!present) {
            return !ifAny && !ifLater;
        }
        return !ifNone && (!ifLater || wanted > *present) && (!ifSooner || wanted < *present);
    }
};

Result<Conditions> readConditions(const Call& call) {
    Conditions conditions;
    for (std::size_t position = 3; position < call.size(); ++position) {
        if (call.is(position, "nx")) {
            conditions.ifNone = true;
        } else if (call.is(position, "xx")) {
            conditions.ifAny = true;
        } else if (call.is(position, "gt")) {
            conditions.ifLater = true;
        } else if (call.is(position, "lt")) {
            conditions.ifSooner = true;
        } else {
            return Failure{wire::concat("ERR Unsupported option ", call[position])};
        }
    }
    if (conditions.ifNone && (conditions.ifAny || conditions.ifLater || conditions.ifSooner)) {
        return Failure{"ERR NX and XX, GT or LT options at the same time are not compatible"};
    }
    if (conditions.ifLater && conditions.ifSooner) {
        return Failure{"ERR GT and LT options at the same time are not compatible"};
    }
    return conditions;
}

template <ExpiryForm Form>
Result<> expire(Call& call) {
    const auto conditions = readConditions(call);
    const auto amount = call.integer(2);
    if (!conditions || !amount) {
        return conditions ? notAnInteger : conditions.failure();
    }
    const auto when = Form.resolve(*amount, call.core.now);
    if (!when) {
        return invalidExpiry(call.command);
    }
    Entry* entry = call.find(call[1]);
    const bool applies = entry != nullptr && conditions->allow(call.expiryOf(*entry), *when);
    if (applies) {
        call.expire(*entry, *when);
    }
    call.reply.integer(applies);
    return {};
}

template <ExpiryForm Form>
Result<> showExpiry(Call& call) {
    const Entry* entry = call.find(call[1]);
    if (const auto when = entry != nullptr ? call.expiryOf(*entry) : std::nullopt) {
        const std::int64_t ms = (*when - (Form.absolute ? wire::never : call.core.now)).count();
        call.reply.integer(ms / Form.unitMs + (2 * (ms % Form.unitMs) >= Form.unitMs ? 1 : 0));
    } else {
        call.reply.integer(entry != nullptr ? -1 : -2);
    }
    return {};
}

Result<> persist(Call& call) {
    Entry* entry = call.find(call[1]);
    const bool expires = entry != nullptr && call.expiryOf(*entry);
    if (expires) {
        call.core.keyspace.setExpiry(*entry, std::nullopt);
        call.replicate();
    }
    call.reply.integer(expires);
    return {};
}

Result<> memoryUsage(Call& call) {
    // The size is always exact, so the number of samples is only checked.
    for (std::size_t position = 3; position < call.size(); position += 2) {
        if (!call.is(position, "samples") || position + 1 == call.size()) {
            return syntaxError;
        }
        if (const auto samples = call.integer(position + 1); samples.value_or(-1) < 0) {
            return samples ? syntaxError : notAnInteger;
        }
    }
    const Entry* entry = call.core.findLive(call.slot, call[2]);
    entry != nullptr ? call.reply.integer(entry->memoryBytes()) : call.reply.null();
    return {};
}

constexpr CommandSpec table[] = {
    {"del", -2, "write", allKeys, remove},
    {"unlink", -2, "write fast", allKeys, remove},
    {"exists", -2, "readonly fast", allKeys, exists},
    {"touch", -2, "readonly fast", allKeys, exists},
    {"type", 2, "readonly fast", oneKey, type},
    {"rename", 3, "write", twoKeys, rename<true>},
    {"renamenx", 3, "write fast", twoKeys, rename<false>},
    {"keys", 2, "readonly", noKeys, matching},
    {"randomkey", 1, "readonly", noKeys, randomKey},
    {"dbsize", 1, "readonly fast", noKeys, count},
    {"flushall", -1, "write", noKeys, flush},
    {"flushdb", -1, "write", noKeys, flush},
    {"expire", -3, "write fast", oneKey, expire<inSeconds>},
    {"pexpire", -3, "write fast", oneKey, expire<inMilliseconds>},
    {"expireat", -3, "write fast", oneKey, expire<atSecond>},
    {"pexpireat", -3, "write fast", oneKey, expire<atMillisecond>},
    {"ttl", 2, "readonly fast", oneKey, showExpiry<inSeconds>},
    {"pttl", 2, "readonly fast", oneKey, showExpiry<inMilliseconds>},
    {"expiretime", 2, "readonly fast", oneKey, showExpiry<atSecond>},
    {"pexpiretime", 2, "readonly fast", oneKey, showExpiry<atMillisecond>},
    {"persist", 2, "write fast", oneKey, persist},
    {"memory", -2, "", noKeys, nullptr},
    {"memory|usage", -3, "readonly", {2, 2, 1}, memoryUsage, "<key> [SAMPLES <count>]: the bytes that a key takes"},
    {"memory|help", 2, "loading stale", noKeys, help, ": this list"},
};

} // namespace

Group keys() {
    return table;
}

} // namespace server::commands
