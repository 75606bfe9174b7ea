#include "server/call.h"
#include "server/commands/groups.h"
#include "server/dispatch.h"

namespace server::commands {
namespace {

bool exists(Core& core, std::string_view key) {
    return core.findLive(core.keyspace.slotOf(key), key) != nullptr;
}

Result<> watch(Call& call) {
    if (call.client.transaction) {
        return Failure{"ERR WATCH inside MULTI is not allowed"};
    }
    for (const std::string_view key : call.arguments.subspan(1)) {
        const Watches::Version version = call.core.watches.watch(key);
        call.client.watched.try_emplace(std::string(key), Watch{version, *version, exists(call.core, key)});
    }
    call.reply.ok();
    return {};
}

Result<> unwatch(Call& call) {
    call.client.watched.clear();
    call.reply.ok();
    return {};
}

/// Deleting a key does not change its version, so this also checks that each key still exists.
bool watchedKeyChanged(Call& call) {
    return std::ranges::any_of(call.client.watched, [&call](const auto& item) {
        const auto& [key, seen] = item;
        return *seen.version != seen.seenVersion || (seen.existed && !exists(call.core, key));
    });
}

Result<> multi(Call& call) {
    if (call.client.transaction) {
        return Failure{"ERR MULTI calls can not be nested"};
    }
    call.client.transaction.emplace().watchedKeyModified = watchedKeyChanged(call);
    call.reply.ok();
    return {};
}

Result<> discard(Call& call) {
    if (!std::exchange(call.client.transaction, {})) {
        return Failure{"ERR DISCARD without MULTI"};
    }
    return unwatch(call);
}

Result<> exec(Call& call) {
    const auto transaction = std::exchange(call.client.transaction, {});
    if (!transaction) {
        return Failure{"ERR EXEC without MULTI"};
    }
    const bool watchedKeyModified = transaction->watchedKeyModified || watchedKeyChanged(call);
    call.client.watched.clear();
    if (transaction->hasErrors) {
        return Failure{"EXECABORT Transaction discarded because of previous errors."};
    }
    if (watchedKeyModified) {
        call.reply.nullArray();
        return {};
    }
    call.reply.array(transaction->queue.size());
    call.client.executingTransaction = true;
    call.core.replicaFeed.beginTransaction();
    for (const auto& [command, words] : transaction->queue) {
        const KeyList arguments(words.begin(), words.end());
        KeyList keys;
        command->findKeys(arguments, keys);
        const auto slot = keys.empty() ? std::nullopt : std::optional(call.core.keyspace.slotOf(keys[0]));
        execute(call.core, call.client, *command, arguments, slot);
    }
    call.core.replicaFeed.endTransaction();
    call.client.executingTransaction = false;
    return {};
}

constexpr std::string_view controlFlags = "noscript loading stale fast allow_busy";

constexpr CommandSpec table[] = {
    {"multi", 1, controlFlags, noKeys, multi},
    {"discard", 1, controlFlags, noKeys, discard},
    {"exec", 1, "noscript loading stale skip_slowlog", noKeys, exec},
    {"watch", -2, controlFlags, allKeys, watch},
    {"unwatch", 1, controlFlags, noKeys, unwatch},
};

} // namespace

Group transactions() {
    return table;
}

} // namespace server::commands
