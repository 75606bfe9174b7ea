#include "server/call.h"

namespace server {

Failure Call::badSubcommandSyntax() const {
    return {wire::concat("ERR unknown subcommand or wrong number of arguments for '", arguments[1], "'. Try ",
                         wire::toUpper(arguments[0]), " HELP.")};
}

store::Entry* Call::find(std::string_view key) {
    // The primary's commands must meet the keys that the primary met, whatever this node's clock says.
    if (client.role == Client::Role::Primary) {
        return core.keyspace.keys(slot).find(key);
    }
    store::Entry* entry = core.findLive(slot, key);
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
        put(store::Entry::make(arguments[1], std::move(result)));
        replicate();
    } else if (store::Entry* old = find(arguments[1])) {
        extract(*old);
        replicate();
    }
}

void Call::expire(store::Entry& entry, wire::Time when) {
    if (when <= core.now && !core.isReplica()) {
        core.deleteEverywhere(slot, entry);
    } else {
        core.keyspace.setExpiry(entry, when);
        replicateAs({"PEXPIREAT", entry.name(), std::to_string(wire::unixMs(when))});
    }
}

void Call::replicate() {
    core.snapshots.noteChange();
    core.feed.append(arguments);
}

void Call::replicateAs(std::initializer_list<std::string_view> equivalent) {
    core.snapshots.noteChange();
    core.feed.append(equivalent);
}

std::optional<wire::Time> ExpiryForm::resolve(std::int64_t amount, wire::Time now) const {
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
