#include "cluster/admin.h"
#include "cluster/election.h"
#include "cluster/membership.h"
#include "cluster/ownership.h"
#include "server/commands/cluster/slot_argument.h"
#include "server/commands/groups.h"

namespace server::commands {
namespace {

cluster::State& stateOf(const Call& call) {
    return call.core.cluster->state();
}

Result<> replyOkOrError(Call& call, const Result<>& outcome) {
    if (!outcome) {
        return withCode(outcome.failure());
    }
    call.reply.ok();
    return {};
}

Result<> meet(Call& call) {
    constexpr std::int64_t busOffset = 10000;
    if (call.size() > 5) {
        return call.badSubcommandSyntax();
    }
    const auto port = call.integer(3);
    if (!port) {
        return Failure{wire::concat("ERR Invalid TCP base port specified: ", call[3])};
    }
    const auto isPort = [](std::int64_t number) { return number > 0 && number <= UINT16_MAX; };
    const std::int64_t defaultBusPort = isPort(*port) ? *port + busOffset : 0;
    const auto busPort = call.size() == 5 ? call.integer(4) : defaultBusPort;
    if (!busPort) {
        return Failure{wire::concat("ERR Invalid TCP bus port specified: ", call[4])};
    }
    if (!wire::isIpAddress(call[2]) || !isPort(*port) || !isPort(*busPort)) {
        return Failure{wire::concat("ERR Invalid node address specified: ", call[2], ":", call[3])};
    }
    cluster::meet(stateOf(call),
                  {std::string(call[2]), static_cast<std::uint16_t>(*port), static_cast<std::uint16_t>(*busPort)});
    return replyOkOrError(call, {});
}

Result<> forget(Call& call) {
    return replyOkOrError(call, cluster::forget(stateOf(call), call[2]));
}

Result<> replicate(Call& call) {
    return replyOkOrError(call, cluster::replicate(stateOf(call), call[2]));
}

Result<> reset(Call& call) {
    if (call.size() > 3) {
        return call.badSubcommandSyntax();
    }
    const bool hard = call.size() == 3 && call.is(2, "hard");
    if (call.size() == 3 && !hard && !call.is(2, "soft")) {
        return syntaxError;
    }
    return replyOkOrError(call, cluster::reset(stateOf(call), hard));
}

/// `Width` is how many arguments make one range.
template <bool Adds, std::size_t Width>
Result<> changeSlots(Call& call) {
    if ((call.size() - 2) % Width != 0) {
        return wrongArgumentCount(call.command);
    }
    std::vector<wire::SlotRange> ranges;
    for (std::size_t position = 2; position < call.size(); position += Width) {
        const wire::Slot first = TRY(readSlot(call, position));
        const wire::Slot last = TRY(readSlot(call, position + Width - 1));
        ranges.push_back({first, last});
    }
    return replyOkOrError(call, cluster::changeSlots(stateOf(call), ranges, Adds));
}

Result<> flushSlots(Call& call) {
    if (call.core.keyspace.size() > 0) {
        return Failure{"ERR DB must be empty to perform CLUSTER FLUSHSLOTS."};
    }
    return replyOkOrError(call,
                          cluster::changeSlots(stateOf(call), wire::toRanges(stateOf(call).myself().slots), false));
}

Result<> setSlot(Call& call) {
    cluster::State& state = stateOf(call);
    if (state.myself().is(wire::NodeFlag::Replica)) {
        return Failure{"ERR Please use SETSLOT only with masters."};
    }
    const auto slot = TRY(readSlot(call, 2));
    if (call.size() == 4 && call.is(3, "stable")) {
        cluster::setStable(state, slot);
        return replyOkOrError(call, {});
    }
    for (const auto& [word, action] : {std::pair{"migrating", &cluster::setMigrating},
                                       {"importing", &cluster::setImporting},
                                       {"node", &cluster::setOwner}}) {
        if (call.size() == 5 && call.is(3, word)) {
            return replyOkOrError(call, action(state, slot, call[4]));
        }
    }
    return Failure{"ERR Invalid CLUSTER SETSLOT action or number of arguments. Try CLUSTER HELP"};
}

Result<> setConfigEpoch(Call& call) {
    const auto epoch = call.integer(2);
    if (!epoch) {
        return notAnInteger;
    }
    if (*epoch < 0) {
        return Failure{wire::concat("ERR Invalid config epoch specified: ", *epoch)};
    }
    return replyOkOrError(call, cluster::setConfigEpoch(stateOf(call), {static_cast<std::uint64_t>(*epoch)}));
}

Result<> bumpEpoch(Call& call) {
    const bool bumped = cluster::bumpEpoch(stateOf(call));
    call.reply.status(wire::concat(bumped ? "BUMPED " : "STILL ", stateOf(call).myself().configEpoch.value));
    return {};
}

Result<> saveConfig(Call& call) {
    stateOf(call).changed(cluster::Save::Durably);
    return replyOkOrError(call, {});
}

Result<> failover(Call& call) {
    using enum cluster::FailoverMode;
    if (call.size() > 3) {
        return call.badSubcommandSyntax();
    }
    if (call.size() == 2) {
        return replyOkOrError(call, cluster::startManualFailover(stateOf(call), Default));
    }
    if (!call.is(2, "force") && !call.is(2, "takeover")) {
        return syntaxError;
    }
    return replyOkOrError(call, cluster::startManualFailover(stateOf(call), call.is(2, "force") ? Force : Takeover));
}

constexpr std::string_view flags = "admin stale no_async_loading";

constexpr CommandSpec table[] = {
    {"cluster|meet", -4, flags, noKeys, meet, "<ip> <port> [<bus-port>]: join with another node"},
    {"cluster|forget", 3, flags, noKeys, forget, "<id>: drop a node from this node's view"},
    {"cluster|replicate", 3, flags, noKeys, replicate, "<id>: become a replica of a primary"},
    {"cluster|reset", -2, "admin noscript stale", noKeys, reset, "[SOFT|HARD]: leave the cluster; HARD takes a new id"},
    {"cluster|addslots", -3, flags, noKeys, changeSlots<true, 1>, "<slot> ...: take free slots"},
    {"cluster|addslotsrange", -4, flags, noKeys, changeSlots<true, 2>, "<first> <last> ...: take ranges of free slots"},
    {"cluster|delslots", -3, flags, noKeys, changeSlots<false, 1>, "<slot> ...: forget who owns slots"},
    {"cluster|delslotsrange", -4, flags, noKeys, changeSlots<false, 2>, "<first> <last> ...: the same for ranges"},
    {"cluster|flushslots", 2, flags, noKeys, flushSlots, ": give up all slots"},
    {"cluster|setslot", -4, flags, noKeys, setSlot,
     "<slot> IMPORTING <id>|MIGRATING <id>|NODE <id>|STABLE: one step of moving a slot"},
    {"cluster|set-config-epoch", 3, flags, noKeys, setConfigEpoch, "<epoch>: give a new node its epoch"},
    {"cluster|bumpepoch", 2, flags, noKeys, bumpEpoch, ": take the newest epoch without a vote"},
    {"cluster|saveconfig", 2, flags, noKeys, saveConfig, ": write nodes.conf now"},
    {"cluster|failover", -2, flags, noKeys, failover, "[FORCE|TAKEOVER]: replace this replica's primary"},
};

} // namespace

Group clusterChanges() {
    return table;
}

} // namespace server::commands
