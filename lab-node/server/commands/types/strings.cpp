#include "server/commands/groups.h"
#include "server/commands/types/arithmetic.h"

namespace server::commands {
namespace {

using store::Entry;
using store::Type;

const Failure tooLong{"ERR string exceeds maximum allowed size (proto-max-bulk-len)"};

/// The options of SET and of GETEX.
struct Options {
    bool ifMissing = false;
    bool ifPresent = false;
    bool returnsOld = false;
    std::string_view expiryOption; // one of the forms, "keepttl" or "persist"
    std::optional<ExpiryFormat> expiryFormat;
    std::size_t expiryPosition = 0;
};

constexpr auto expiryFormats = std::to_array<std::pair<std::string_view, ExpiryFormat>>(
    {{"ex", inSeconds}, {"px", inMilliseconds}, {"exat", atSecond}, {"pxat", atMillisecond}});

Result<Options> readOptions(const Call& call, bool forSet) {
    Options options;
    const std::string_view plainExpiryOption = forSet ? "keepttl" : "persist";
    for (std::size_t position = forSet ? 3 : 2; position < call.size(); ++position) {
        const std::string_view earlier = options.expiryOption;
        const auto form =
            std::ranges::find_if(expiryFormats, [&](const auto& row) { return call.is(position, row.first); });
        if (forSet && call.is(position, "nx") && !options.ifPresent) {
            options.ifMissing = true;
        } else if (forSet && call.is(position, "xx") && !options.ifMissing) {
            options.ifPresent = true;
        } else if (forSet && call.is(position, "get")) {
            options.returnsOld = true;
        } else if (call.is(position, plainExpiryOption)) {
            options.expiryOption = plainExpiryOption;
        } else if (form != expiryFormats.end() && position + 1 < call.size()) {
            options.expiryOption = form->first;
            options.expiryFormat = form->second;
            options.expiryPosition = ++position;
        } else {
            return syntaxError;
        }
        if (!earlier.empty() && earlier != options.expiryOption) {
            return syntaxError;
        }
    }
    return options;
}

Result<std::optional<wire::Time>> readExpiry(const Call& call, const Options& options) {
    if (!options.expiryFormat) {
        return std::optional<wire::Time>();
    }
    const auto amount = call.integer(options.expiryPosition);
    if (!amount) {
        return notAnInteger;
    }
    const auto when = options.expiryFormat->resolve(*amount, call.core.now);
    if (*amount <= 0 || !when) {
        return invalidExpiry(call.command);
    }
    return when;
}

void replyWithValue(Call& call, const Entry* entry) {
    if (entry != nullptr) {
        call.reply.bulk(entry->value());
    } else {
        call.reply.null();
    }
}

/// Replaces the first key's value, of which `old` is the entry, and keeps its expiry.
void overwrite(Call& call, const Entry* old, std::string_view value) {
    call.put(Entry::make(call[1], value), old != nullptr ? call.expiryOf(*old) : std::nullopt);
}

Result<> assign(Call& call, std::string_view value, const Options& options) {
    const auto expiry = TRY(readExpiry(call, options));
    Entry* old = call.find(call[1]);
    const bool proceeds = old != nullptr ? !options.ifMissing : !options.ifPresent;
    if (!options.returnsOld) {
        if (proceeds) {
            call.reply.ok();
        } else {
            call.reply.null();
        }
    } else if (old != nullptr && old->type() != Type::String) {
        return wrongType;
    } else {
        replyWithValue(call, old);
    }
    if (!proceeds) {
        return {};
    }
    const auto when = old != nullptr && options.expiryOption == "keepttl" ? call.expiryOf(*old) : expiry;
    if (old != nullptr && old->type() == Type::String && old->value().size() == value.size()) {
        value.copy(old->valueData(), value.size());
        call.setExpiry(*old, when);
    } else {
        call.put(Entry::make(call[1], value), when);
    }
    if (when) {
        call.replicateAs({"SET", call[1], value, "PXAT", std::to_string(wire::unixMs(*when))});
    } else {
        call.replicateAs({"SET", call[1], value});
    }
    return {};
}

Result<> set(Call& call) {
    const Options options = TRY(readOptions(call, true));
    return assign(call, call[2], options);
}

template <ExpiryFormat Form>
Result<> setExpiring(Call& call) {
    return assign(call, call[3], {.expiryOption = {}, .expiryFormat = Form, .expiryPosition = 2});
}

Result<> getSet(Call& call) {
    return assign(call, call[2], {.returnsOld = true, .expiryOption = {}, .expiryFormat = {}});
}

/// A handler that is given the first key's entry, which is a string or null.
template <Result<> (*Body)(Call&, Entry*)>
Result<> onString(Call& call) {
    Entry* entry = TRY(call.find(call[1], Type::String));
    return Body(call, entry);
}

Result<> get(Call& call, Entry* entry) {
    replyWithValue(call, entry);
    return {};
}

Result<> getDelete(Call& call, Entry* entry) {
    replyWithValue(call, entry);
    if (entry != nullptr) {
        call.core.deleteAndPropagate(call.slot, *entry);
    }
    return {};
}

Result<> getExpiring(Call& call) {
    const auto options = TRY(readOptions(call, false));
    Entry* entry = TRY(call.find(call[1], Type::String));
    if (entry == nullptr) {
        return get(call, nullptr);
    }
    const auto expiry = TRY(readExpiry(call, options));
    replyWithValue(call, entry);
    if (expiry) {
        call.expire(*entry, *expiry);
    } else if (options.expiryOption == "persist" && call.expiryOf(*entry)) {
        call.setExpiry(*entry, std::nullopt);
        call.replicateAs({"PERSIST", call[1]});
    }
    return {};
}

Result<> getMany(Call& call) {
    call.reply.array(call.size() - 1);
    for (const std::string_view key : call.arguments.subspan(1)) {
        const Entry* entry = call.find(key);
        replyWithValue(call, entry != nullptr && entry->type() == Type::String ? entry : nullptr);
    }
    return {};
}

template <bool OnlyIfAllMissing>
Result<> setMany(Call& call) {
    if (call.size() % 2 == 0) {
        return wrongArgumentCount(call.command);
    }
    for (std::size_t position = 1; OnlyIfAllMissing && position < call.size(); position += 2) {
        if (call.find(call[position]) != nullptr) {
            call.reply.integer(0);
            return {};
        }
    }
    for (std::size_t position = 1; position < call.size(); position += 2) {
        call.put(Entry::make(call[position], call[position + 1]));
    }
    call.replicate();
    if (OnlyIfAllMissing) {
        call.reply.integer(1);
    } else {
        call.reply.ok();
    }
    return {};
}

template <int Sign>
Result<> increment(Call& call) {
    const auto amount = call.size() > 2 ? call.integer(2) : 1;
    if (!amount) {
        return notAnInteger;
    }
    if (Sign < 0 && *amount == INT64_MIN) {
        return Failure{"ERR decrement would overflow"};
    }
    Entry* entry = TRY(call.find(call[1], Type::String));
    const auto value = entry != nullptr ? wire::parseInteger(entry->value()) : 0;
    if (!value) {
        return notAnInteger;
    }
    const auto sum = TRY(addIntegers(*value, Sign * *amount));
    overwrite(call, entry, std::to_string(sum));
    call.replicate();
    call.reply.integer(sum);
    return {};
}

Result<> incrementByFloat(Call& call, Entry* entry) {
    const auto value = wire::parseReal<long double>(entry != nullptr ? entry->value() : "0");
    const auto amount = wire::parseReal<long double>(call[2]);
    if (!value || !amount) {
        return notAFloat;
    }
    const auto sum = TRY(addReals(*value, *amount));
    overwrite(call, entry, sum);
    call.replicateAs({"SET", call[1], sum, "KEEPTTL"});
    call.reply.bulk(sum);
    return {};
}

/// Writes `bytes` into the first key's value at `offset`, growing it as needed, and replies with its length.
Result<> writeAt(Call& call, Entry* old, std::size_t offset, std::string_view bytes) {
    if (offset + bytes.size() > wire::maxBulkBytes) {
        return tooLong;
    }
    const auto expiry = old != nullptr ? call.expiryOf(*old) : std::nullopt;
    Entry::Owner entry = old != nullptr ? call.extract(*old) : Entry::make(call[1], "");
    const std::size_t length = std::max(entry->value().size(), offset + bytes.size());
    bytes.copy(call.put(Entry::resize(std::move(entry), length), expiry).valueData() + offset, bytes.size());
    call.replicate();
    call.reply.integer(length);
    return {};
}

Result<> length(Call& call, Entry* entry) {
    call.reply.integer(entry != nullptr ? entry->value().size() : 0);
    return {};
}

Result<> append(Call& call, Entry* entry) {
    return writeAt(call, entry, entry != nullptr ? entry->value().size() : 0, call[2]);
}

Result<> setRange(Call& call) {
    const auto offset = call.integer(2);
    if (!offset) {
        return notAnInteger;
    }
    if (*offset < 0) {
        return Failure{"ERR offset is out of range"};
    }
    Entry* entry = TRY(call.find(call[1], Type::String));
    return call[3].empty() ? length(call, entry) : writeAt(call, entry, static_cast<std::size_t>(*offset), call[3]);
}

Result<> getRange(Call& call) {
    const auto start = call.integer(2);
    const auto end = call.integer(3);
    if (!start || !end) {
        return notAnInteger;
    }
    Entry* entry = TRY(call.find(call[1], Type::String));
    const std::string_view value = entry != nullptr ? entry->value() : "";
    const auto resolve = [&value](std::int64_t index) {
        return static_cast<std::size_t>(index < 0 ? std::max<std::int64_t>(index + std::ssize(value), 0) : index);
    };
    const std::size_t first = resolve(*start);
    const std::size_t last = resolve(*end);
    const bool empty = (*start < 0 && *start > *end) || first > last || first >= value.size();
    call.reply.bulk(empty ? "" : value.substr(first, last - first + 1));
    return {};
}

constexpr CommandSpec table[] = {
    {"get", 2, "readonly fast", oneKey, onString<get>},
    {"getdel", 2, "write fast", oneKey, onString<getDelete>},
    {"getex", -2, "write fast", oneKey, getExpiring},
    {"getset", 3, "write denyoom fast", oneKey, getSet},
    {"set", -3, "write denyoom", oneKey, set},
    {"setnx", 3, "write denyoom fast", oneKey, setMany<true>},
    {"setex", 4, "write denyoom", oneKey, setExpiring<inSeconds>},
    {"psetex", 4, "write denyoom", oneKey, setExpiring<inMilliseconds>},
    {"mget", -2, "readonly fast", allKeys, getMany},
    {"mset", -3, "write denyoom", {1, -1, 2}, setMany<false>},
    {"msetnx", -3, "write denyoom", {1, -1, 2}, setMany<true>},
    {"incr", 2, "write denyoom fast", oneKey, increment<1>},
    {"decr", 2, "write denyoom fast", oneKey, increment<-1>},
    {"incrby", 3, "write denyoom fast", oneKey, increment<1>},
    {"decrby", 3, "write denyoom fast", oneKey, increment<-1>},
    {"incrbyfloat", 3, "write denyoom fast", oneKey, onString<incrementByFloat>},
    {"append", 3, "write denyoom fast", oneKey, onString<append>},
    {"strlen", 2, "readonly fast", oneKey, onString<length>},
    {"setrange", 4, "write denyoom", oneKey, setRange},
    {"getrange", 4, "readonly", oneKey, getRange},
    {"substr", 4, "readonly", oneKey, getRange},
};

} // namespace

Group strings() {
    return table;
}

} // namespace server::commands
