#include "server/admission.h"

#include "server/eviction.h"

namespace server {
namespace {

using wire::Failure;

/// A script with a shebang is checked as a write unless it says otherwise. One without is checked command by command.
void addScriptTraits(const Core& core, const Command& command, wire::Arguments arguments, RequestTraits& traits) {
    const auto flags = core.scripts.declaredFlags(command, arguments);
    const bool writes = flags && !flags->noWrites;
    traits.writes |= writes;
    traits.deniedOnOom |= writes && !flags->allowOom;
    traits.mayReplicate |= !flags && command.mayReplicate;
    traits.runsScript = true;
}

void addQueuedTraits(const Core& core, const Command& command, wire::Arguments arguments, RequestTraits& traits) {
    if (command.runsScript) {
        addScriptTraits(core, command, arguments, traits);
        return;
    }
    traits.writes |= command.writes;
    traits.deniedOnOom |= command.deniedOnOom;
    traits.mayReplicate |= command.mayReplicate;
}

} // namespace

RequestTraits traitsOfCommand(const Client& client, const Command& command, const KeyList& keys) {
    return {.keys = keys,
            .writes = command.writes,
            .deniedOnOom = command.deniedOnOom,
            .asking = client.asking || command.impliesAsking,
            .migrates = command.name == "migrate",
            .mayReplicate = command.mayReplicate && !command.runsScript,
            .namesChannels = command.namesShardChannels};
}

RequestTraits traitsOfRequest(Core& core, const Client& client, const Command& command, wire::Arguments arguments) {
    KeyList& keys = core.keysOfRequest;
    keys.clear();
    command.findKeys(arguments, keys);
    RequestTraits traits = traitsOfCommand(client, command, keys);
    if (command.runsScript) {
        addScriptTraits(core, command, arguments, traits);
    } else if (client.transaction && command.isExec()) {
        for (const auto& [queued, words] : client.transaction->queue) {
            const KeyList queuedArguments(words.begin(), words.end());
            queued->findKeys(queuedArguments, keys);
            addQueuedTraits(core, *queued, queuedArguments, traits);
        }
    }
    return traits;
}

bool mustPostpone(const Core& core, const Client& client, const RequestTraits& traits) {
    const bool readsArePaused = core.pause.pausesReads && core.now < core.pause.until &&
                                client.role == Client::Role::Normal && !client.isMonitor;
    if (core.rdbSaver.isExiting() || readsArePaused ||
        ((traits.writes || traits.mayReplicate) && core.writesArePaused())) {
        return true;
    }
    if (core.migrations.idle() || traits.namesChannels) {
        return false;
    }
    // A write that names no key, such as FLUSHALL, concerns them all. A script may use keys that it does not name.
    return traits.runsScript || (traits.writes && traits.keys.empty()) ||
           std::ranges::any_of(traits.keys, [&core](std::string_view key) { return core.migrations.inFlight(key); });
}

wire::Result<> checkWritable(const Core& core) {
    const Settings& settings = core.settings;
    if (core.rdbSaver.lastSaveFailed() && settings.stopsWritesAfterFailedSave && !settings.savePoints.empty()) {
        return Failure{"MISCONF The last RDB snapshot could not be saved, so commands that may change the data are "
                       "disabled (stop-writes-on-bgsave-error). The log says why."};
    }
    if (core.isReplica()) {
        return Failure{"READONLY You can't write against a read only replica."};
    }
    if (!core.replicaFeed.hasEnoughReplicas()) {
        return Failure{"NOREPLICAS Not enough good replicas to write."};
    }
    return {};
}

wire::Result<> checkCapacity(Core& core, const RequestTraits& traits, bool queues) {
    core.wasOutOfMemory = !evictIfNeeded(core);
    if (core.wasOutOfMemory && (traits.deniedOnOom || queues)) {
        return outOfMemory;
    }
    return traits.writes ? checkWritable(core) : wire::Result<>();
}

} // namespace server
