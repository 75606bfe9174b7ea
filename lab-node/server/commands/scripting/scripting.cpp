#include "script/sha1.h"
#include "server/call.h"
#include "server/commands/groups.h"

namespace server::commands {
namespace {

const Failure noSuchScript{"NOSCRIPT No matching script. Please use EVAL."};

Result<std::size_t> readKeyCount(const Call& call) {
    const auto count = call.integer(2);
    if (!count) {
        return notAnInteger;
    }
    if (*count < 0) {
        return Failure{"ERR Number of keys can't be negative"};
    }
    if (std::cmp_greater(*count, call.size() - 3)) {
        return Failure{"ERR Number of keys can't be greater than number of args"};
    }
    return static_cast<std::size_t>(*count);
}

template <bool BySha, bool IsReadOnly>
Result<> evaluate(Call& call) {
    Core& core = call.core;
    // Monitors see the script before its commands, while they see any other command after it has run.
    if (!core.monitors.empty()) {
        core.monitors.feed(call.client, call.command, call.arguments);
    }
    if (BySha && call[1].size() != script::sha1HexLength) {
        return noSuchScript;
    }
    const std::size_t keyCount = TRY(readKeyCount(call));
    const script::Script* found = nullptr;
    if (BySha) {
        found = core.scripts.find(call[1]);
    } else {
        found = TRY(core.scripts.load(call[1]));
    }
    if (found == nullptr) {
        return noSuchScript;
    }
    const wire::Arguments rest = call.arguments.subspan(3);
    return core.scripts.run(call.client, {*found, rest.first(keyCount), rest.subspan(keyCount), call.client.protocol},
                            IsReadOnly);
}

Result<> loadScript(Call& call) {
    const script::Script* loaded = TRY(call.core.scripts.load(call[2]));
    call.reply.bulk(loaded->sha);
    return {};
}

Result<> scriptsExist(Call& call) {
    call.reply.array(call.size() - 2);
    for (const std::string_view sha : call.arguments.subspan(2)) {
        call.reply.integer(call.core.scripts.find(sha) != nullptr);
    }
    return {};
}

bool hasValidFlushMode(const Call& call) {
    return call.size() == 2 || (call.size() == 3 && (call.is(2, "sync") || call.is(2, "async")));
}

Result<> flushScripts(Call& call) {
    if (!hasValidFlushMode(call)) {
        return Failure{"ERR SCRIPT FLUSH only support SYNC|ASYNC option"};
    }
    call.core.scripts.flush();
    call.reply.ok();
    return {};
}

/// A script ends within the step that began it, so no other command ever finds one running.
Result<> killScript(Call& /*call*/) {
    return Failure{"NOTBUSY No scripts in execution right now."};
}

/// Test harnesses send this to clean up, and there is never a function to flush.
Result<> flushFunctions(Call& call) {
    if (call.size() > 3) {
        return call.badSubcommandSyntax();
    }
    if (!hasValidFlushMode(call)) {
        return Failure{"ERR FUNCTION FLUSH only supports SYNC|ASYNC option"};
    }
    call.reply.ok();
    return {};
}

constexpr std::string_view evalFlags = "noscript stale skip_monitor no_mandatory_keys movablekeys";
constexpr std::string_view readOnlyEvalFlags = "readonly noscript stale skip_monitor no_mandatory_keys movablekeys";

constexpr CommandSpec table[] = {
    {"eval", -3, evalFlags, countedKeysAfterOne, evaluate<false, false>},
    {"evalsha", -3, evalFlags, countedKeysAfterOne, evaluate<true, false>},
    {"eval_ro", -3, readOnlyEvalFlags, countedKeysAfterOne, evaluate<false, true>},
    {"evalsha_ro", -3, readOnlyEvalFlags, countedKeysAfterOne, evaluate<true, true>},
    {"script", -2, "", noKeys, nullptr},
    {"script|load", 3, "noscript stale", noKeys, loadScript,
     "<script>: keep a script on this node, and give its SHA-1"},
    {"script|exists", -3, "noscript", noKeys, scriptsExist, "<sha1> ...: whether this node has each script"},
    {"script|flush", -2, "noscript", noKeys, flushScripts, "[SYNC|ASYNC]: forget every script"},
    {"script|kill", 2, "noscript allow_busy", noKeys, killScript,
     ": no effect, because the node itself stops a script that runs too long"},
    {"script|help", 2, "loading stale", noKeys, help, ": this list"},
    {"function", -2, "", noKeys, nullptr},
    {"function|flush", -2, "write noscript", noKeys, flushFunctions,
     "[SYNC|ASYNC]: no effect, because there are no functions"},
    {"function|help", 2, "loading stale", noKeys, help, ": this list"},
};

} // namespace

Group scripting() {
    return table;
}

} // namespace server::commands
