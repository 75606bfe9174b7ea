#include "server/call.h"
#include "server/commands/groups.h"
#include "store/snapshot.h"
#include "wire/number.h"

namespace server::commands {
namespace {

Result<> dump(Call& call) {
    const store::Entry* entry = call.find(call[1]);
    if (entry != nullptr) {
        call.reply.bulk(store::dumpValue(*entry));
    } else {
        call.reply.null();
    }
    return {};
}

struct RestoreOptions {
    bool replaces = false;
    ExpiryFormat expiryFormat = inMilliseconds;
    std::int64_t idleSeconds = 0;
};

/// Checks the value of IDLETIME or FREQ. FREQ is not stored, because this node never evicts keys.
Result<> checkEvictionHint(const Call& call, std::size_t position) {
    constexpr std::int64_t maxFrequency = 255;
    const auto value = call.integer(position + 1);
    if (!value) {
        return notAnInteger;
    }
    if (call.is(position, "freq") && (*value < 0 || *value > maxFrequency)) {
        return Failure{"ERR Invalid FREQ value, must be >= 0 and <= 255"};
    }
    if (*value < 0) {
        return Failure{"ERR Invalid IDLETIME value, must be >= 0"};
    }
    return {};
}

Result<RestoreOptions> readRestoreOptions(const Call& call) {
    RestoreOptions options;
    std::string hint;
    for (std::size_t position = 4; position < call.size(); ++position) {
        const std::string word = wire::toLower(call[position]);
        if (word == "replace") {
            options.replaces = true;
        } else if (word == "absttl") {
            options.expiryFormat = atMillisecond;
        } else if ((word == "idletime" || word == "freq") && position + 1 < call.size() &&
                   (hint.empty() || hint == word)) {
            hint = word;
            TRY(checkEvictionHint(call, position));
            ++position;
            options.idleSeconds = word == "idletime" ? *call.integer(position) : 0;
        } else {
            return syntaxError;
        }
    }
    return options;
}

Result<> restore(Call& call) {
    const auto options = TRY(readRestoreOptions(call));
    if (call.find(call[1]) != nullptr && !options.replaces) {
        return Failure{"BUSYKEY Target key name already exists."};
    }
    const auto ttlMs = call.integer(2);
    if (!ttlMs) {
        return notAnInteger;
    }
    // In Redis a TTL that overflows wraps round into the past.
    const std::optional expiry = options.expiryFormat.resolve(*ttlMs, call.core.now).value_or(wire::never);
    if (*ttlMs < 0) {
        return Failure{"ERR Invalid TTL value, must be >= 0"};
    }
    auto value = store::restoreValue(call[1], call[3]);
    if (!value) {
        return withCode(value.failure());
    }
    const bool expires = *ttlMs != 0;
    store::Entry& entry = call.put(std::move(*value), expires ? expiry : std::nullopt);
    entry.setAccessTimeSeconds(
        static_cast<std::uint32_t>(std::max<std::int64_t>(entry.accessTimeSeconds() - options.idleSeconds, 0)));
    if (expires && call.isDue(*expiry)) {
        call.core.deleteAndPropagate(call.slot, entry);
    } else {
        call.replicateAs(
            {"RESTORE", call[1], std::to_string(expires ? wire::unixMs(*expiry) : 0), call[3], "REPLACE", "ABSTTL"});
    }
    call.reply.ok();
    return {};
}

struct MigrateOptions {
    bool copies = false;
    bool replaces = false;
    wire::Arguments credentials;
    wire::Arguments keys;
};

Result<MigrateOptions> readMigrateOptions(wire::Arguments arguments) {
    MigrateOptions options{false, false, {}, arguments.subspan(3, 1)};
    for (std::size_t position = 6; position < arguments.size(); ++position) {
        const std::string word = wire::toLower(arguments[position]);
        const wire::Arguments rest = arguments.subspan(position + 1);
        const std::size_t credentialCount = word == "auth2" ? 2 : 1;
        if (word == "copy") {
            options.copies = true;
        } else if (word == "replace") {
            options.replaces = true;
        } else if ((word == "auth" || word == "auth2") && rest.size() >= credentialCount) {
            options.credentials = rest.first(credentialCount);
            position += credentialCount;
        } else if (word != "keys") {
            return syntaxError;
        } else if (arguments[3].empty()) {
            options.keys = rest;
            break;
        } else {
            return Failure{"ERR When using MIGRATE KEYS option, the key argument must be set to the empty string"};
        }
    }
    return options;
}

void findMigratedKeys(wire::Arguments arguments, KeyList& keys) {
    if (const auto options = readMigrateOptions(arguments)) {
        keys.insert(keys.end(), options->keys.begin(), options->keys.end());
    }
}

void addPreamble(Migrations::Job& job, std::string_view command, wire::Arguments arguments) {
    KeyList request{command};
    request.insert(request.end(), arguments.begin(), arguments.end());
    wire::appendRequest(job.requests, request);
    ++job.preambleCount;
}

void addRestore(Call& call, Migrations::Job& job, const store::Entry& entry, bool replaces) {
    const auto expiry = call.expiryOf(entry);
    // The TTL is at least 1 ms, because 0 tells RESTORE that the key never expires.
    const std::string ttlMs = std::to_string(expiry ? std::max<std::int64_t>((*expiry - call.core.now).count(), 1) : 0);
    const std::string payload = store::dumpValue(entry);
    const std::array<std::string_view, 5> request{call.core.cluster ? "RESTORE-ASKING" : "RESTORE", entry.name(), ttlMs,
                                                  payload, "REPLACE"};
    wire::appendRequest(job.requests, std::span(request).first(replaces ? 5 : 4));
    job.keys.emplace_back(entry.name());
}

Result<> migrate(Call& call) {
    const auto options = TRY(readMigrateOptions(call.arguments));
    const auto database = call.integer(4);
    const auto timeoutMs = call.integer(5);
    if (!database || !timeoutMs) {
        return notAnInteger;
    }
    if (call.client.executingTransaction || call.client.role != Client::Role::Normal) {
        return Failure{"ERR lab-node cannot run MIGRATE inside a transaction"};
    }
    Migrations::Job job;
    job.caller = call.client.id;
    job.target = {std::string(call[1]), wire::parseNumber<std::uint16_t>(call[2]).value_or(0)};
    // Redis also replaces a timeout that is not positive with 1 s.
    job.timeout = wire::Duration(*timeoutMs > 0 ? *timeoutMs : 1000);
    job.keepsKeys = options.copies;
    job.altersConnection = *database != 0;
    job.slot = call.slot;
    if (!options.credentials.empty()) {
        addPreamble(job, "AUTH", options.credentials);
    }
    if (*database != 0) {
        addPreamble(job, "SELECT", call.arguments.subspan(4, 1));
    }
    for (const std::string_view key : options.keys) {
        if (const store::Entry* entry = call.find(key)) {
            addRestore(call, job, *entry, options.replaces);
        }
    }
    if (job.keys.empty()) {
        call.reply.status("NOKEY");
    } else {
        call.client.blocked = true;
        call.core.migrations.start(std::move(job));
    }
    return {};
}

constexpr CommandSpec table[] = {
    {"dump", 2, "readonly", oneKey, dump},
    {"restore", -4, "write denyoom", oneKey, restore},
    {"restore-asking", -4, "write denyoom asking", oneKey, restore},
    {"migrate", -6, "write movablekeys", {3, 3, 1, findMigratedKeys}, migrate},
};

} // namespace

Group transfer() {
    return table;
}

} // namespace server::commands
