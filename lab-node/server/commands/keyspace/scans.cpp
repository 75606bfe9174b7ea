#include "server/call.h"
#include "server/commands/groups.h"
#include "store/members.h"

namespace server::commands {
namespace {

using store::Entries;
using store::Entry;
using store::Type;

const Failure invalidCursor{"ERR invalid cursor"};

struct Options {
    std::size_t count = 10;
    std::string_view pattern = "*";
    std::optional<std::string_view> type;
};

/// Parses a cursor as leniently as Redis does, which accepts a sign and the empty string.
std::optional<std::uint64_t> readCursor(std::string_view argument) {
    const std::string text(argument);
    char* end = nullptr;
    errno = 0;
    const std::uint64_t cursor = std::strtoull(text.c_str(), &end, 10);
    const bool valid = std::isspace(static_cast<unsigned char>(text[0])) == 0 && *end == '\0' && errno != ERANGE;
    return valid ? std::optional(cursor) : std::nullopt;
}

Result<Options> readOptions(const Call& call, bool ofKeys) {
    Options options;
    for (std::size_t position = ofKeys ? 2 : 3; position < call.size(); position += 2) {
        if (position + 1 == call.size()) {
            return syntaxError;
        }
        if (call.is(position, "count")) {
            const auto count = call.count(position + 1, 1);
            if (!count) {
                return call.integer(position + 1) ? syntaxError : notAnInteger;
            }
            options.count = *count;
        } else if (call.is(position, "match")) {
            options.pattern = call[position + 1];
        } else if (ofKeys && call.is(position, "type")) {
            options.type = call[position + 1];
        } else {
            return syntaxError;
        }
    }
    return options;
}

void startReply(Call& call, std::uint64_t cursor) {
    call.reply.array(2);
    call.reply.bulk(std::to_string(cursor));
}

void replyWithKeys(Call& call, const Entries& keys) {
    call.reply.array(keys.size());
    for (const Entry* key : keys) {
        call.reply.bulk(key->name());
    }
}

Result<> scanKeys(Call& call) {
    const auto cursor = readCursor(call[1]);
    if (!cursor) {
        return invalidCursor;
    }
    const auto options = TRY(readOptions(call, true));
    Entries keys;
    startReply(call, call.core.keyspace.scan(*cursor, options.count, keys));
    std::erase_if(keys, [&](const Entry* key) {
        return !wire::matchesGlob(options.pattern, key->name()) || call.core.hasExpired(*key) ||
               (options.type && !wire::isWord(*options.type, store::typeName(key->type())));
    });
    replyWithKeys(call, keys);
    return {};
}

template <Type Kind>
Result<> scanMembers(Call& call) {
    const auto cursor = readCursor(call[2]);
    if (!cursor) {
        return invalidCursor;
    }
    const Entry* entry = TRY(call.find(call[1], Kind));
    if (entry == nullptr) {
        startReply(call, 0);
        call.reply.array(0);
        return {};
    }
    const auto options = TRY(readOptions(call, false));
    const auto& members = static_cast<const store::Members&>(entry->collection());
    auto next = static_cast<std::uint32_t>(*cursor);
    store::MemberList found = members.scan(next, options.count);
    found.keepMatching(options.pattern);
    startReply(call, next);
    call.reply.array(found.size() * (Kind == Type::Set ? 1 : 2));
    for (const store::Member& member : found) {
        call.reply.bulk(member.name);
        if (Kind == Type::Hash) {
            call.reply.bulk(member.value);
        } else if (Kind == Type::SortedSet) {
            call.reply.bulk(wire::formatScore(member.score));
        }
    }
    return {};
}

Result<> matchingKeys(Call& call) {
    Entries keys;
    call.core.keyspace.forEach([&](const Entry& key) {
        if (wire::matchesGlob(call[1], key.name()) && !call.core.hasExpired(key)) {
            keys.push_back(&key);
        }
    });
    replyWithKeys(call, keys);
    return {};
}

constexpr CommandSpec table[] = {
    {"keys", 2, "readonly", noKeys, matchingKeys},
    {"scan", -2, "readonly", noKeys, scanKeys},
    {"sscan", -3, "readonly", oneKey, scanMembers<Type::Set>},
    {"hscan", -3, "readonly", oneKey, scanMembers<Type::Hash>},
    {"zscan", -3, "readonly", oneKey, scanMembers<Type::SortedSet>},
};

} // namespace

Group scans() {
    return table;
}

} // namespace server::commands
