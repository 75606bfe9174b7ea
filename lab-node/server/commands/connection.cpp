#include "server/call.h"
#include "server/commands/groups.h"
#include "server/dispatch.h"

namespace server::commands {
namespace {

Result<> echo(Call& call) {
    call.reply.bulk(call[1]);
    return {};
}

Result<> ping(Call& call) {
    if (call.size() > 1) {
        return call.size() == 2 ? echo(call) : wrongArgumentCount(call.command);
    }
    call.reply.status("PONG");
    return {};
}

template <bool Client::* Flag, bool Value>
Result<> setFlag(Call& call) {
    call.client.*Flag = Value;
    call.reply.ok();
    return {};
}

/// The time taken depends on the guess alone, and not on how much of it is right.
bool isPassword(std::string_view guess, std::string_view password) {
    std::size_t difference = guess.size() ^ password.size();
    for (std::size_t index = 0; index < guess.size(); ++index) {
        difference |= static_cast<unsigned char>(guess[index] ^ password[index % password.size()]);
    }
    return difference == 0;
}

Result<> authenticate(Call& call) {
    const std::string& password = call.core.settings.password;
    if (call.size() > 3) {
        return syntaxError;
    }
    if (call.size() == 2 && password.empty()) {
        return Failure{"ERR AUTH <password> called without any password configured for the default user. "
                       "Are you sure your configuration is correct?"};
    }
    if ((call.size() == 3 && call[1] != "default") ||
        (!password.empty() && !isPassword(call.arguments.back(), password))) {
        return Failure{"WRONGPASS invalid username-password pair or user is disabled."};
    }
    return setFlag<&Client::authenticated, true>(call);
}

Result<> select(Call& call) {
    const auto index = call.integer(1);
    if (!index) {
        return notAnInteger;
    }
    if (*index != 0) {
        return Failure{call.core.cluster ? "ERR SELECT is not allowed in cluster mode"
                                         : "ERR DB index is out of range"};
    }
    call.reply.ok();
    return {};
}

Result<> clientId(Call& call) {
    call.reply.integer(static_cast<std::uint64_t>(call.client.id));
    return {};
}

Result<> getName(Call& call) {
    call.client.name.empty() ? call.reply.null() : call.reply.bulk(call.client.name);
    return {};
}

Result<> setName(Call& call) {
    if (std::ranges::any_of(call[2], [](char letter) { return letter < '!' || letter > '~'; })) {
        return Failure{"ERR Client names cannot contain spaces, newlines or special characters."};
    }
    call.client.name = call[2];
    call.reply.ok();
    return {};
}

Result<> multi(Call& call) {
    if (call.client.transaction) {
        return Failure{"ERR MULTI calls can not be nested"};
    }
    call.client.transaction.emplace();
    call.reply.ok();
    return {};
}

Result<> discard(Call& call) {
    if (!std::exchange(call.client.transaction, {})) {
        return Failure{"ERR DISCARD without MULTI"};
    }
    call.reply.ok();
    return {};
}

Result<> exec(Call& call) {
    const auto transaction = std::exchange(call.client.transaction, {});
    if (!transaction) {
        return Failure{"ERR EXEC without MULTI"};
    }
    if (transaction->spoiled) {
        return Failure{"EXECABORT Transaction discarded because of previous errors."};
    }
    call.reply.array(transaction->queue.size());
    call.client.executingTransaction = true;
    call.core.feed.beginTransaction();
    for (const auto& [command, words] : transaction->queue) {
        const KeyList arguments(words.begin(), words.end());
        KeyList keys;
        command->findKeys(arguments, keys);
        const auto slot = keys.empty() ? std::nullopt : std::optional(call.core.keyspace.slotOf(keys[0]));
        execute(call.core, call.client, *command, arguments, slot);
    }
    call.core.feed.endTransaction();
    call.client.executingTransaction = false;
    return {};
}

constexpr CommandSpec table[] = {
    {"ping", -1, "fast", noKeys, ping},
    {"echo", 2, "loading stale fast", noKeys, echo},
    {"quit", -1, "noscript loading stale fast no_auth allow_busy", noKeys, setFlag<&Client::closing, true>},
    {"auth", -2, "noscript loading stale fast no_auth allow_busy", noKeys, authenticate},
    {"select", 2, "loading stale fast", noKeys, select},
    {"asking", 1, "fast", noKeys, setFlag<&Client::asking, true>},
    {"readonly", 1, "loading stale fast", noKeys, setFlag<&Client::readsFromReplica, true>},
    {"readwrite", 1, "loading stale fast", noKeys, setFlag<&Client::readsFromReplica, false>},
    {"multi", 1, "noscript loading stale fast allow_busy", noKeys, multi},
    {"discard", 1, "noscript loading stale fast allow_busy", noKeys, discard},
    {"exec", 1, "noscript loading stale skip_slowlog", noKeys, exec},
    {"client", -2, "", noKeys, nullptr},
    {"client|id", 2, "noscript loading stale", noKeys, clientId, ": this connection's number"},
    {"client|getname", 2, "noscript loading stale", noKeys, getName, ": this connection's name"},
    {"client|setname", 3, "noscript loading stale", noKeys, setName, "<name>: name this connection"},
    {"client|help", 2, "loading stale", noKeys, help, ": this list"},
};

} // namespace

Group connection() {
    return table;
}

} // namespace server::commands
