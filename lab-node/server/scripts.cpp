#include "server/scripts.h"

#include "server/admission.h"
#include "server/call.h"
#include "server/dispatch.h"
#include "server/unsupported_commands.h"

namespace server {
namespace {

/// A script cannot follow a redirect, so Redis gives it these errors instead.
Failure scriptErrorFor(const Failure& redirect) {
    if (redirect.message == clusterDownForWrites.message) {
        return {"ERR Script attempted to execute a write command while the cluster is down and readonly"};
    }
    if (redirect.message == clusterDown.message) {
        return {"ERR Script attempted to execute a command while the cluster is down"};
    }
    return {"ERR Script attempted to access a non local key in a cluster node"};
}

} // namespace

/// One run of a script. It checks each command in Redis's order, which decides the error when several apply.
class Scripts::Run final : public script::Host {
public:
    Run(Scripts& scripts, const Client& caller, const script::Interpreter::Request& request, bool isReadOnly)
        : core_(scripts.core_), client_(scripts.client_), keys_(scripts.keys_), caller_(caller) {
        const auto& flags = request.script.flags;
        isReadOnly_ = isReadOnly || (flags && flags->noWrites);
        allowsOom_ = flags && flags->allowOom;
        keepsToOneSlot_ = flags && !flags->allowCrossSlotKeys;
        if (keepsToOneSlot_ && !request.keys.empty()) {
            slot_ = core_.keyspace.slotOf(request.keys[0]);
        }
    }

    Outcome call(wire::Arguments arguments, wire::Protocol protocol) override {
        clearBuffer(client_.output);
        client_.protocol = protocol;
        const std::size_t bytesBefore = core_.usedMemoryBytes();
        if (const auto ran = checkAndExecute(arguments); !ran) {
            client_.writer().error(ran.failure().message);
        }
        return {client_.output, std::max(core_.usedMemoryBytes(), bytesBefore) - bytesBefore};
    }

    void log(std::string_view line) override { core_.log("A script says: ", line); }
    std::uint64_t random() override { return core_.random(); }
    std::chrono::nanoseconds readStopwatch() override { return core_.readStopwatch(); }

private:
    Result<> checkAndExecute(wire::Arguments arguments);
    Result<> checkWrite(const Command& command) const;
    Result<std::optional<wire::Slot>> findSlot(const Command& command, wire::Arguments arguments);

    Core& core_;
    Client& client_;
    KeyList& keys_;
    const Client& caller_;
    bool isReadOnly_ = false;
    bool allowsOom_ = false;
    bool keepsToOneSlot_ = false;
    bool hasWritten_ = false;
    std::optional<wire::Slot> slot_;
};

Result<> Scripts::Run::checkAndExecute(wire::Arguments arguments) {
    const auto resolved = resolveCommand(arguments);
    if (!resolved) {
        return isUnsupportedCommandError(resolved.failure()) ? resolved.failure()
                                                             : Failure{"ERR Unknown Redis command called from script"};
    }
    const Command& command = **resolved;
    if (!command.acceptsCount(arguments.size())) {
        return Failure{"ERR Wrong number of args calling Redis command from script"};
    }
    if (command.deniedInScripts) {
        return Failure{"ERR This Redis command is not allowed from script"};
    }
    TRY(checkWrite(command));
    hasWritten_ |= command.writes;
    const auto slot = TRY(findSlot(command, arguments));
    execute(core_, client_, command, arguments, slot);
    return {};
}

Result<> Scripts::Run::checkWrite(const Command& command) const {
    if (isReadOnly_ && (command.writes || command.mayReplicate)) {
        return Failure{"ERR Write commands are not allowed from read-only scripts."};
    }
    // A script cannot be undone, so once it has written, it may finish.
    if (hasWritten_ || !command.writes) {
        return {};
    }
    TRY(checkWritable(core_));
    if (command.deniedOnOom && !allowsOom_ && core_.wasOutOfMemory) {
        return outOfMemory;
    }
    return {};
}

/// A key need not be declared. It must be on this node, and in a script with a shebang also in the slot of the others.
Result<std::optional<wire::Slot>> Scripts::Run::findSlot(const Command& command, wire::Arguments arguments) {
    keys_.clear();
    command.findKeys(arguments, keys_);
    if (keys_.empty()) {
        return std::optional<wire::Slot>();
    }
    if (!core_.cluster) {
        return std::optional(wire::Slot());
    }
    const auto slot = route(core_, caller_, traitsOfCommand(caller_, command, keys_));
    if (!slot) {
        return scriptErrorFor(slot.failure());
    }
    if (keepsToOneSlot_ && slot_.value_or(*slot) != *slot) {
        return Failure{"ERR Script attempted to access keys that do not hash to the same slot"};
    }
    slot_ = *slot;
    return slot_;
}

Scripts::Scripts(Core& core) : core_(core) {
    client_.isScript = true;
    // A script is as atomic as a transaction, so its commands must not wait either.
    client_.executingTransaction = true;
}

Result<const script::Script*> Scripts::load(std::string_view body) {
    if (!interpreter_) {
        interpreter_ = std::make_unique<script::Interpreter>();
    }
    return interpreter_->load(body);
}

std::optional<script::Flags> Scripts::declaredFlags(const Command& command, wire::Arguments arguments) const {
    if (command.name.starts_with("evalsha")) {
        const script::Script* found = find(arguments[1]);
        return found != nullptr ? found->flags : std::nullopt;
    }
    const auto flags = script::parseShebang(arguments[1]);
    return flags ? *flags : std::nullopt;
}

Result<> Scripts::run(Client& caller, const script::Interpreter::Request& request, bool isReadOnly) {
    const auto& flags = request.script.flags;
    if (flags && flags->noCluster && core_.cluster) {
        return Failure{"ERR Can not run script on cluster, 'no-cluster' flag is set."};
    }
    if (flags && !flags->noWrites && isReadOnly) {
        return Failure{"ERR Can not execute a script with write flag using *_ro command."};
    }
    // Inside EXEC, the script's writes are part of that transaction.
    const bool wrapsWrites = !caller.executingTransaction;
    if (wrapsWrites) {
        core_.replicaFeed.beginTransaction();
    }
    Run run(*this, caller, request, isReadOnly);
    const auto reply = interpreter_->run(request, run);
    if (wrapsWrites) {
        core_.replicaFeed.endTransaction();
    }
    clearBuffer(client_.output);
    if (!reply) {
        return reply.failure();
    }
    caller.output += *reply;
    return {};
}

} // namespace server
