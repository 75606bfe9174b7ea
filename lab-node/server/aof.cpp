#include "server/aof.h"

#include "server/call.h"
#include "store/snapshot.h"

namespace server {
namespace {

Result<> applyWrite(Core& core, wire::Arguments arguments) {
    const auto resolved = resolveCommand(arguments);
    if (!resolved) {
        // The text after the comma repeats the arguments, which must not reach the log.
        return Failure{resolved.failure().message.substr(0, resolved.failure().message.find(','))};
    }
    const Command& command = **resolved;
    if (!command.acceptsCount(arguments.size())) {
        return wrongArgumentCount(command);
    }
    if ((!command.writes && command.name != "select") || command.name == "migrate") {
        return Failure{wire::concat("'", command.name, "' has no place in an AOF")};
    }
    KeyList keys;
    command.findKeys(arguments, keys);
    const wire::Slot slot = keys.empty() ? wire::Slot() : core.keyspace.slotOf(keys[0]);
    if (std::ranges::any_of(keys, [&](std::string_view key) { return core.keyspace.slotOf(key) != slot; })) {
        return Failure{"its keys are in different slots"};
    }
    // Replay runs as the primary's client, so that commands still see the keys that have expired since they were
    // logged.
    Client replayClient;
    replayClient.role = Client::Role::Primary;
    Call call{core, replayClient, command, arguments, slot, replayClient.writer()};
    return command.handler(call);
}

} // namespace

Result<> Aof::replay(std::string_view commands, bool isLast) {
    wire::RequestParser parser;
    std::vector<std::pair<std::size_t, KeyList>> batch; // one command or a transaction's, each with its position
    bool inTransaction = false;
    std::size_t appliedBytes = 0;
    for (std::size_t position = 0; position < commands.size();) {
        const std::string_view rest = commands.substr(position);
        // Redis can annotate the file with lines such as "#TS:1700000000", which parse as inline requests.
        const auto size = rest[0] == '*' || rest[0] == '#' ? parser.parse(rest) : Failure{};
        if (!size || (*size != 0 && parser.arguments().empty())) {
            return Failure{wire::concat("has a malformed command at byte ", position)};
        }
        if (*size == 0) {
            break;
        }
        const wire::Arguments arguments = parser.arguments();
        if (wire::isWord(arguments[0], "multi") || wire::isWord(arguments[0], "exec")) {
            inTransaction = wire::isWord(arguments[0], "multi");
        } else if (rest[0] == '*') {
            batch.emplace_back(position, KeyList(arguments.begin(), arguments.end()));
        }
        position += *size;
        if (inTransaction) {
            continue;
        }
        for (const auto& [start, write] : std::exchange(batch, {})) {
            if (const auto applied = applyWrite(core_, write); !applied) {
                return Failure{wire::concat("the command at byte ", start, " fails (", applied.failure().message, ")")};
            }
        }
        appliedBytes = position;
    }
    if (appliedBytes < commands.size()) {
        if (!isLast) {
            return Failure{wire::concat("ends inside the write at byte ", appliedBytes)};
        }
        core_.log("The AOF ends inside a write, so dropping its last ", commands.size() - appliedBytes, " bytes");
    }
    return {};
}

bool Aof::needsAutoRewrite() const {
    const Settings& settings = core_.settings;
    return settings.aofRewriteGrowthPercent != 0 && totalBytes_ > settings.aofRewriteMinBytes &&
           (totalBytes_ - baseBytes_) * 100 / baseBytes_ >= settings.aofRewriteGrowthPercent;
}

void Aof::finishStep() {
    totalBytes_ += unwritten_.size();
    // Recording always begins with a base, even after a replay, so nothing is ever appended to a write cut short.
    if (std::exchange(rewriteScheduled_, false) || (recording_ ? needsAutoRewrite() : core_.settings.appendOnly)) {
        core_.effects.aof = {store::saveSnapshot(core_.keyspace), true};
        totalBytes_ = baseBytes_ = core_.effects.aof->bytes.size();
        unwritten_ = std::string();
        core_.log("Rewriting the AOF from ", core_.keyspace.size(), " keys");
    } else if (!unwritten_.empty()) {
        core_.effects.aof = {std::exchange(unwritten_, {}), false};
    }
    recording_ = core_.settings.appendOnly;
}

} // namespace server
