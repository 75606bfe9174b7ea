#include "server/call.h"
#include "server/commands/groups.h"

namespace server::commands {
namespace {

using store::Entry;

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

template <ExpiryFormat Form>
Result<> expire(Call& call) {
    const Conditions conditions = TRY(readConditions(call));
    const auto amount = call.integer(2);
    if (!amount) {
        return notAnInteger;
    }
    const auto when = Form.resolve(*amount, call.core.now);
    if (!when) {
        return invalidExpiry(call.command);
    }
    Entry* entry = call.find(call[1]);
    const bool applies = entry != nullptr && conditions.allow(call.expiryOf(*entry), *when);
    if (applies) {
        call.expire(*entry, *when);
    }
    call.reply.integer(applies);
    return {};
}

template <ExpiryFormat Form>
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
        call.setExpiry(*entry, std::nullopt);
        call.replicate();
    }
    call.reply.integer(expires);
    return {};
}

constexpr CommandSpec table[] = {
    {"expire", -3, "write fast", oneKey, expire<inSeconds>},
    {"pexpire", -3, "write fast", oneKey, expire<inMilliseconds>},
    {"expireat", -3, "write fast", oneKey, expire<atSecond>},
    {"pexpireat", -3, "write fast", oneKey, expire<atMillisecond>},
    {"ttl", 2, "readonly fast", oneKey, showExpiry<inSeconds>},
    {"pttl", 2, "readonly fast", oneKey, showExpiry<inMilliseconds>},
    {"expiretime", 2, "readonly fast", oneKey, showExpiry<atSecond>},
    {"pexpiretime", 2, "readonly fast", oneKey, showExpiry<atMillisecond>},
    {"persist", 2, "write fast", oneKey, persist},
};

} // namespace

Group expiry() {
    return table;
}

} // namespace server::commands
