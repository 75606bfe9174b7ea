#include "server/dispatch.h"

#include "server/call.h"
#include "server/routing.h"

namespace server {
namespace {

using Role = Client::Role;

bool isExec(const Command& command) {
    return command.controlsTransaction && command.name == "exec";
}

void replyWithError(Core& core, Client& client, std::string_view message) {
    ++core.statistics.errorReplies;
    client.writer().error(message);
    if (client.role == Role::Primary) {
        // Going on would leave this node with other data than its primary's, yet looking fit to replace it.
        client.closing = true;
        core.log("Could not apply a write from the primary, so syncing again: ", message.substr(0, message.find(',')));
    }
}

/// A refused command spoils the transaction that it was meant for, and a refused EXEC ends it.
void refuse(Core& core, Client& client, const Command* command, const Failure& failure, bool isRedirect = false) {
    std::string_view message = failure.message;
    if (command != nullptr) {
        ++core.statistics.of(*command).rejectedCalls;
    }
    if (command != nullptr && isExec(*command)) {
        client.transaction.reset();
        client.watched.clear();
        if (!isRedirect) {
            message.remove_prefix(message.starts_with("ERR ") ? 4 : 0);
            replyWithError(core, client, wire::concat("EXECABORT Transaction discarded because of: ", message));
            return;
        }
    } else if (client.transaction) {
        client.transaction->spoiled = true;
    }
    replyWithError(core, client, message);
}

Result<> checkForm(const Core& core, const Client& client, const Command& command, wire::Arguments arguments) {
    if (!command.acceptsCount(arguments.size())) {
        return wrongArgumentCount(command);
    }
    if (!core.admits(client) && !command.needsNoPassword) {
        return Failure{"NOAUTH Authentication required."};
    }
    if (client.transaction && command.barredFromTransactions) {
        return Failure{"ERR Command not allowed inside a transaction"};
    }
    return {};
}

Intent intentOf(Core& core, const Client& client, const Command& command, wire::Arguments arguments) {
    KeyList& keys = core.keysOfRequest;
    keys.clear();
    command.findKeys(arguments, keys);
    Intent intent{keys, command.writes, command.growsData, client.asking || command.impliesAsking,
                  command.name == "migrate"};
    if (client.transaction && isExec(command)) {
        for (const auto& [queued, words] : client.transaction->queue) {
            queued->findKeys(KeyList(words.begin(), words.end()), keys);
            intent.writes |= queued->writes;
            intent.growsData |= queued->growsData;
        }
    }
    return intent;
}

bool mustWait(const Core& core, const Client& client, const Intent& intent) {
    const bool readsArePaused = core.pause.holdsReads && core.now < core.pause.until && client.role == Role::Ordinary;
    if (core.snapshots.isExiting() || readsArePaused || (intent.writes && core.writesArePaused())) {
        return true;
    }
    // A write that names no key, such as FLUSHALL, concerns them all.
    return !core.migrations.idle() &&
           ((intent.writes && intent.keys.empty()) ||
            std::ranges::any_of(intent.keys, [&core](std::string_view key) { return core.migrations.inFlight(key); }));
}

Result<> checkCapacity(const Core& core, const Intent& intent, bool queues) {
    const std::size_t limit = core.settings.maxMemoryBytes;
    if (limit != 0 && (intent.growsData || queues) && core.usedMemoryBytes() > limit) {
        return Failure{"OOM command not allowed when used memory > 'maxmemory'."};
    }
    if (intent.writes && core.isReplica()) {
        return Failure{"READONLY You can't write against a read only replica."};
    }
    if (intent.writes && !core.feed.hasEnoughReplicas()) {
        return Failure{"NOREPLICAS Not enough good replicas to write."};
    }
    return {};
}

/// The slot that the request works on, or none if it has no keys. The primary's writes are never turned away.
Result<std::optional<wire::Slot>> locate(Core& core, const Client& client, const Intent& intent) {
    if (intent.keys.empty()) {
        return std::optional<wire::Slot>();
    }
    if (!core.cluster || client.role == Role::Primary) {
        return std::optional(core.keyspace.slotOf(intent.keys[0]));
    }
    const auto slot = TRY(route(core, client, intent));
    return std::optional(slot);
}

bool countsBySlot(const Core& core) {
    return core.settings.slotStatisticsEnabled && core.cluster;
}

void enqueue(Client& client, const Command& command, wire::Arguments arguments, std::size_t requestBytes) {
    // A transaction that cannot run keeps no more commands, so theirs are not among the keys that EXEC is routed by.
    if (Transaction& transaction = *client.transaction; !transaction.spoiled && !transaction.overtaken) {
        transaction.queue.push_back({&command, {arguments.begin(), arguments.end()}});
        transaction.bytes += requestBytes;
        client.closing |= transaction.bytes > maxMessageBytes;
    }
    client.writer().status("QUEUED");
}

/// Gives false, having done nothing, if the command must wait.
bool admit(Core& core, Client& client, const Command& command, wire::Arguments arguments, std::size_t requestBytes) {
    if (const auto formed = checkForm(core, client, command, arguments); !formed) {
        refuse(core, client, &command, formed.failure());
        return true;
    }
    const Intent intent = intentOf(core, client, command, arguments);
    const bool fromPrimary = client.role == Role::Primary;
    if (!fromPrimary && mustWait(core, client, intent)) {
        return false;
    }
    const auto slot = locate(core, client, intent);
    if (!slot) {
        refuse(core, client, &command, slot.failure(), true);
        return true;
    }
    const bool queues = client.transaction && !command.controlsTransaction;
    if (const auto room = fromPrimary ? Result<>() : checkCapacity(core, intent, queues); !room) {
        refuse(core, client, &command, room.failure());
        return true;
    }
    const std::size_t outputBefore = client.output.size();
    const std::int64_t offsetBefore = core.history.offset;
    if (queues) {
        enqueue(client, command, arguments, requestBytes);
    } else {
        execute(core, client, command, arguments, *slot);
    }
    if (*slot && countsBySlot(core)) {
        const auto fedBytes =
            static_cast<std::size_t>(core.history.offset - offsetBefore) * core.feed.replicas().size();
        const std::size_t repliedBytes = fromPrimary ? 0 : client.output.size() - outputBefore;
        core.statistics.noteTraffic(**slot, requestBytes, repliedBytes + fedBytes);
    }
    return true;
}

bool handle(Core& core, Client& client, wire::Arguments arguments, std::size_t requestBytes) {
    const auto command = resolveCommand(arguments);
    const std::size_t outputBefore = client.output.size();
    client.activeAt = core.now;
    client.lastCommand = command ? *command : nullptr;
    if (!command) {
        // A web page can make a browser send commands in the body of a request, but not without one of these first.
        if (wire::isWord(arguments[0], "post") || wire::isWord(arguments[0], "host:")) {
            core.log("Dropping a client at ", client.address.host, " that speaks HTTP");
            client.output.clear();
            client.closing = true;
            return true;
        }
        refuse(core, client, nullptr, command.failure());
    } else if (!admit(core, client, **command, arguments, requestBytes)) {
        return false;
    }
    if (client.asking && !client.transaction && (!command || (*command)->name != "asking")) {
        client.asking = false;
    }
    if (client.replies != Client::Replies::On) {
        using enum Client::Replies;
        client.output.resize(outputBefore);
        if (client.replies == SkipNext) {
            client.replies = SkipThis;
        } else if (client.replies == SkipThis) {
            client.replies = On;
        }
    }
    return true;
}

/// Gives what is left of `pending`.
std::string_view runRequests(Core& core, Client& client, std::string_view pending) {
    while (!pending.empty() && !client.blocked && !client.closing) {
        const auto size = client.parser.parse(pending, core.admits(client));
        if (!size) {
            replyWithError(core, client, withCode(size.failure()).message);
            client.closing = true;
            break;
        }
        if (*size == 0) {
            break;
        }
        const wire::Arguments arguments = client.parser.arguments();
        if (!arguments.empty() && !handle(core, client, arguments, *size)) {
            if (std::ranges::find(core.held, client.id) == core.held.end()) {
                core.held.push_back(client.id);
            }
            break;
        }
        if (client.role == Role::Primary && !client.closing) {
            core.history.offset += static_cast<std::int64_t>(*size);
        }
        pending.remove_prefix(*size);
        if (client.output.size() > (pending.empty() ? maxMessageBytes : maxBacklogBytes)) {
            core.log("Dropping the client at ", client.peer.text(), ", which asks for more than it can be sent");
            client.output.clear();
            client.closing = true;
        }
    }
    return pending;
}

void flushOutput(Core& core, Client& client) {
    // Between a primary and its replica only the stream and its acknowledgements travel.
    if (!client.output.empty() && client.role == Role::Ordinary) {
        core.statistics.outputBytes += client.output.size();
        core.send(client.id, std::move(client.output));
    }
    client.output.clear();
}

} // namespace

void serve(Core& core, Client& client, std::string_view bytes) {
    if (client.input.empty()) {
        client.input = runRequests(core, client, bytes);
    } else if (const auto rest = runRequests(core, client, client.input.append(bytes)); rest.empty()) {
        recycle(client.input);
    } else {
        client.input.erase(0, client.input.size() - rest.size());
    }
    flushOutput(core, client);
    if (client.closing || client.input.size() > maxMessageBytes) {
        const ConnectionId id = client.id;
        core.clients.erase(id);
        core.close(id);
        core.feed.forget(id);
        if (core.upstream.owns(id)) {
            core.upstream.fail("the connection was lost");
        }
    }
}

void execute(Core& core, Client& client, const Command& command, wire::Arguments arguments,
             std::optional<wire::Slot> slot) {
    Call call{core, client, command, arguments, slot.value_or(wire::Slot()), client.writer()};
    const auto outcome = command.concernsCluster && !core.cluster
                             ? Failure{"ERR This instance has cluster support disabled"}
                             : command.handler(call);
    core.statistics.noteCall(command, countsBySlot(core) ? slot : std::nullopt);
    if (!outcome) {
        ++core.statistics.of(command).failedCalls;
        replyWithError(core, client, outcome.failure().message);
    }
    if (command.concernsCluster && core.cluster) {
        core.cluster->saveBeforeReply();
        core.cluster->refresh();
    }
    client.seenOffset = core.history.offset;
}

} // namespace server
