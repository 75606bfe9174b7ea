#include "server/call.h"
#include "server/commands/groups.h"
#include "store/snapshot.h"

namespace server::commands {
namespace {

using store::Entry;

const Failure sameObjects{"ERR source and destination objects are the same"};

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
        return noSuchKey;
    }
    if (call[1] != call[2] && (Replaces || !taken)) {
        const auto expiry = call.expiryOf(*entry);
        call.put(Entry::rename(call.extract(*entry), call[2]), expiry);
        call.replicate();
    }
    if (Replaces) {
        call.reply.ok();
    } else {
        call.reply.integer(!taken);
    }
    return {};
}

Result<> randomKey(Call& call) {
    // The attempts are limited, as in Redis, because a replica cannot delete expired keys and may hold no others.
    constexpr int maxAttempts = 100;
    for (int draw = 0; draw < maxAttempts && call.core.keyspace.size() > 0; ++draw) {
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

/// There is one database, so a command that names another one is refused.
Result<> checkDatabase(const Call& call, std::size_t position) {
    const auto index = TRY(call.integerIn(position, INT32_MIN, INT32_MAX));
    if (index != 0) {
        return noSuchDatabase;
    }
    return {};
}

Result<> copy(Call& call) {
    bool replaces = false;
    for (std::size_t position = 3; position < call.size(); ++position) {
        if (call.is(position, "replace")) {
            replaces = true;
        } else if (!call.is(position, "db") || position + 1 == call.size()) {
            return syntaxError;
        } else {
            ++position;
            TRY(checkDatabase(call, position));
        }
    }
    if (call[1] == call[2]) {
        return sameObjects;
    }
    const bool taken = call.find(call[2]) != nullptr;
    const Entry* source = call.find(call[1]);
    const bool copies = source != nullptr && (replaces || !taken);
    if (copies) {
        call.put(store::copyValue(call[2], *source), call.expiryOf(*source));
        call.replicate();
    }
    call.reply.integer(copies);
    return {};
}

Result<> move(Call& call) {
    if (call.core.cluster) {
        return Failure{"ERR MOVE is not allowed in cluster mode"};
    }
    TRY(checkDatabase(call, 2));
    return sameObjects;
}

Result<> swapDatabases(Call& call) {
    if (call.core.cluster) {
        return Failure{"ERR SWAPDB is not allowed in cluster mode"};
    }
    const auto first = call.integerIn(1, INT32_MIN, INT32_MAX);
    const auto second = call.integerIn(2, INT32_MIN, INT32_MAX);
    if (!first || !second) {
        return Failure{wire::concat("ERR invalid ", first ? "second" : "first", " DB index")};
    }
    if (*first != 0 || *second != 0) {
        return noSuchDatabase;
    }
    call.reply.ok();
    return {};
}

/// A subcommand of OBJECT, which is given the key if it exists.
template <Result<> (*Body)(Call&, const Entry&)>
Result<> onObject(Call& call) {
    const Entry* entry = call.find(call[2]);
    if (entry == nullptr) {
        call.reply.null();
        return {};
    }
    return Body(call, *entry);
}

std::optional<std::int64_t> numberIn(const Entry& entry) {
    return entry.type() == store::Type::String ? wire::parseInteger(entry.value()) : std::nullopt;
}

Result<> encoding(Call& call, const Entry& entry) {
    // Redis's OBJ_ENCODING_EMBSTR_SIZE_LIMIT.
    constexpr std::size_t maxEmbstrBytes = 44;
    if (entry.type() != store::Type::String) {
        call.reply.bulk(entry.collection().encodingInRedis());
    } else if (numberIn(entry)) {
        call.reply.bulk("int");
    } else {
        call.reply.bulk(entry.value().size() <= maxEmbstrBytes ? "embstr" : "raw");
    }
    return {};
}

Result<> referenceCount(Call& call, const Entry& entry) {
    // Redis shares the integers below OBJ_SHARED_INTEGERS among all keys, and reports INT_MAX references to them.
    constexpr std::int64_t sharedIntegers = 10'000;
    call.reply.integer(numberIn(entry) >= 0 && numberIn(entry) < sharedIntegers ? INT32_MAX : 1);
    return {};
}

Result<> idleTime(Call& call, const Entry& entry) {
    call.reply.integer(std::max(call.core.keyspace.clock(), entry.accessTimeSeconds()) - entry.accessTimeSeconds());
    return {};
}

Result<> frequency(Call& /*call*/, const Entry& /*entry*/) {
    return Failure{"ERR An LFU maxmemory policy is not selected, access frequency not tracked. Please note that when "
                   "switching between policies at runtime LRU and LFU data will take some time to adjust."};
}

Result<> memoryUsage(Call& call) {
    // The size is always exact, so the number of samples is only checked.
    for (std::size_t position = 3; position < call.size(); position += 2) {
        if (!call.is(position, "samples") || position + 1 == call.size()) {
            return syntaxError;
        }
        const auto samples = call.integer(position + 1);
        if (!samples) {
            return notAnInteger;
        }
        if (*samples < 0) {
            return syntaxError;
        }
    }
    const Entry* entry = call.core.findLive(call.slot, call[2]);
    if (entry != nullptr) {
        call.reply.integer(entry->memoryBytes());
    } else {
        call.reply.null();
    }
    return {};
}

constexpr KeyPositions secondArgument{2, 2, 1};

constexpr CommandSpec table[] = {
    {"del", -2, "write", allKeys, remove},
    {"unlink", -2, "write fast", allKeys, remove},
    {"exists", -2, "readonly fast", allKeys, exists},
    {"touch", -2, "readonly fast", allKeys, exists},
    {"type", 2, "readonly fast", oneKey, type},
    {"rename", 3, "write", twoKeys, rename<true>},
    {"renamenx", 3, "write fast", twoKeys, rename<false>},
    {"randomkey", 1, "readonly", noKeys, randomKey},
    {"dbsize", 1, "readonly fast", noKeys, count},
    {"flushall", -1, "write", noKeys, flush},
    {"flushdb", -1, "write", noKeys, flush},
    {"copy", -3, "write denyoom", twoKeys, copy},
    {"move", 3, "write fast", oneKey, move},
    {"swapdb", 3, "write fast", noKeys, swapDatabases},
    {"object", -2, "", noKeys, nullptr},
    {"object|encoding", 3, "readonly", secondArgument, onObject<encoding>,
     "<key>: the encoding that Redis would keep it in"},
    {"object|refcount", 3, "readonly", secondArgument, onObject<referenceCount>,
     "<key>: the references that Redis would count"},
    {"object|idletime", 3, "readonly", secondArgument, onObject<idleTime>, "<key>: the seconds since it was last used"},
    {"object|freq", 3, "readonly", secondArgument, onObject<frequency>, "<key>: an error, because nothing is evicted"},
    {"object|help", 2, "loading stale", noKeys, help, ": this list"},
    {"memory", -2, "", noKeys, nullptr},
    {"memory|usage", -3, "readonly", secondArgument, memoryUsage,
     "<key> [SAMPLES <count>]: the bytes that a key takes"},
    {"memory|help", 2, "loading stale", noKeys, help, ": this list"},
};

} // namespace

Group keys() {
    return table;
}

} // namespace server::commands
