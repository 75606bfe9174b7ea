#include "server/call.h"

namespace server {

IndexRange IndexRange::between(std::int64_t start, std::int64_t stop, std::size_t size) {
    const auto length = static_cast<std::int64_t>(size);
    const std::int64_t first = std::clamp<std::int64_t>(start < 0 ? start + length : start, 0, length);
    const std::int64_t last = std::clamp(stop < 0 ? stop + length : stop, first - 1, length - 1);
    return {static_cast<std::size_t>(first), static_cast<std::size_t>(last + 1)};
}

Result<std::int64_t> Call::integerIn(std::size_t position, std::int64_t min, std::int64_t max) const {
    const auto value = integer(position);
    if (!value) {
        return notAnInteger;
    }
    if (*value < min || *value > max) {
        return Failure{wire::concat("ERR value is out of range, value must between ", min, " and ", max)};
    }
    return *value;
}

std::optional<std::size_t> Call::count(std::size_t position, std::int64_t min) const {
    const auto value = integer(position);
    return value >= min ? std::optional(static_cast<std::size_t>(*value)) : std::nullopt;
}

Result<wire::Time> Call::deadline(std::size_t position) const {
    const auto timeoutMs = integer(position);
    if (!timeoutMs) {
        return Failure{"ERR timeout is not an integer or out of range"};
    }
    if (*timeoutMs < 0) {
        return Failure{"ERR timeout is negative"};
    }
    const auto when = inMilliseconds.resolve(*timeoutMs, core.now);
    if (!when) {
        return Failure{"ERR timeout is out of range"};
    }
    return *when;
}

Failure Call::badSubcommandSyntax() const {
    return {wire::concat("ERR unknown subcommand or wrong number of arguments for '", arguments[1], "'. Try ",
                         wire::toUpper(arguments[0]), " HELP.")};
}

store::Entry* Call::find(std::string_view key) {
    // The primary's commands must see the same keys as on the primary, so expiry times are ignored for them.
    store::Entry* entry =
        client.role == Client::Role::Primary ? core.keyspace.keys(slot).find(key) : core.findLive(slot, key);
    if (entry != nullptr && command.updatesAccessTime) {
        entry->setAccessTimeSeconds(core.keyspace.clock());
    }
    if (!command.writes) {
        ++(entry != nullptr ? core.statistics.hits : core.statistics.misses);
    }
    return entry;
}

Result<store::Entry*> Call::find(std::string_view key, store::Type type) {
    store::Entry* entry = find(key);
    if (entry != nullptr && entry->type() != type) {
        return wrongType;
    }
    return entry;
}

void Call::storeResult(std::unique_ptr<store::Collection> result) {
    reply.integer(result->size());
    if (result->size() > 0) {
        put(store::Entry::make(arguments[1], std::move(*result)));
        replicate();
    } else if (store::Entry* old = find(arguments[1])) {
        extract(*old);
        replicate();
    }
}

void Call::expire(store::Entry& entry, wire::Time when) {
    if (isDue(when)) {
        core.deleteAndPropagate(slot, entry);
    } else {
        setExpiry(entry, when);
        replicateAs({"PEXPIREAT", entry.name(), std::to_string(wire::unixMs(when))});
    }
}

void Call::replicate() {
    replicateAs(arguments);
}

void Call::replicateAs(wire::Arguments equivalent) {
    core.rdbSaver.recordChange();
    core.replicaFeed.append(equivalent);
}

std::optional<wire::Time> ExpiryFormat::resolve(std::int64_t amount, wire::Time now) const {
    std::int64_t unixMs = 0;
    if (__builtin_mul_overflow(amount, unitMs, &unixMs) ||
        __builtin_add_overflow(unixMs, absolute ? 0 : wire::unixMs(now), &unixMs)) {
        return std::nullopt;
    }
    return wire::Time(wire::Duration(unixMs));
}

Failure invalidExpiry(const Command& command) {
    return {wire::concat("ERR invalid expire time in '", command.name, "' command")};
}

} // namespace server
