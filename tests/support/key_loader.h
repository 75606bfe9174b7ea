// Fills a real server with keys of one form through ordinary commands, to compare its memory use with the memory model.
#pragma once

#include "client/codec.h"
#include "model/families/memory.h"
#include "support/stock_tools.h"
#include "wire/slot.h"

#include <QTest>
#include <QVersionNumber>

#include <map>
#include <random>

namespace support {

struct KeyLoad {
    const char* name;
    std::size_t keys;
    model::KeyForm form;
    bool underOneTag = false;
};

struct MemoryFigures {
    double usedBytes = 0;
    /// MEMORY USAGE of one key.
    double usageBytes = 0;
};

inline model::KeyForm stringForm(std::uint64_t valueBytes, model::KeyShape key = {16}) {
    return {model::ValueType::String, key, valueBytes};
}

inline model::KeyForm collectionForm(model::ValueType type, std::uint64_t elements, std::uint64_t valueBytes) {
    return {type, {16}, valueBytes, elements};
}

inline model::KeyForm withLongest(model::KeyForm form, std::uint64_t bytes) {
    form.longestElementBytes = bytes;
    return form;
}

inline model::KeyForm ofIntegers(model::KeyForm form) {
    form.holdsIntegers = true;
    return form;
}

inline std::string keyName(const KeyLoad& load, std::size_t index) {
    const std::string prefix = load.underOneTag ? "{t}" : "k:";
    const std::string number = std::to_string(index);
    return prefix + std::string(load.form.key.nameBytes - prefix.size() - number.size(), '0') + number;
}

/// For a node that holds the whole load.
inline model::PrimaryContents contentsOf(const KeyLoad& load) {
    std::map<wire::Slot, double> counts;
    double fullest = 0;
    for (std::size_t index = 0; index < load.keys; ++index) {
        fullest = std::max(fullest, ++counts[wire::slotOf(keyName(load, index))]);
    }
    const auto keys = static_cast<double>(load.keys);
    return {keys, load.form.key.expires ? keys : 0, static_cast<double>(counts.size()), fullest};
}

inline MemoryFigures predict(model::EngineFamily family, const model::KeyForm& form,
                             const model::PrimaryContents& contents) {
    const model::KeyCost cost = model::costOf(family, form);
    return {contents.keys * cost.memoryBytes + model::overheadBytes(family, contents), cost.usageBytes};
}

/// Random letters. Each value is a substring of one shared string, which is quicker than generating it.
inline std::string valueOf(std::uint64_t serial, std::uint64_t bytes) {
    constexpr std::size_t starts = 1 << 17;
    static const std::string letters = [] {
        std::minstd_rand random; // NOLINT(bugprone-random-generator-seed): each run gets the same values
        std::string drawn(2 * starts, ' ');
        std::ranges::generate(drawn, [&] { return static_cast<char>('a' + random() % 26); });
        return drawn;
    }();
    return letters.substr(serial % starts, bytes);
}

/// With a longest element, that is a key's first, and the others share the remaining bytes.
inline std::string elementOf(const model::KeyForm& form, std::uint64_t serial) {
    if (form.holdsIntegers) {
        const auto lowest = static_cast<std::uint64_t>(std::pow(10, form.valueBytes - 1));
        return std::to_string(lowest + serial * 7919 % (9 * lowest));
    }
    if (form.longestElementBytes == 0) {
        return valueOf(serial, form.valueBytes);
    }
    const std::uint64_t rest = form.elements * form.valueBytes - form.longestElementBytes;
    const std::uint64_t otherBytes = (rest + form.elements - 1 - serial % form.elements) / (form.elements - 1);
    return valueOf(serial, serial % form.elements == 0 ? form.longestElementBytes : otherBytes);
}

inline model::Command additionTo(const std::string& key, const model::KeyForm& form, std::uint64_t serial) {
    const std::string value = elementOf(form, serial);
    using enum model::ValueType;
    switch (form.type) {
    case Hash:
        return {"HSET", key, "field:" + std::to_string(serial % form.elements), value};
    case List:
        return {"RPUSH", key, value};
    case Set:
        return {"SADD", key, value};
    case SortedSet:
        return {"ZADD", key, std::to_string(serial * 7919 % 1'000'000), value};
    case Stream:
        return {"XADD", key, "*", "field", value};
    case String:
        break;
    }
    return form.key.expires ? model::Command{"SET", key, value, "EX", "9999"} : model::Command{"SET", key, value};
}

/// One command for each element and a lookup of each key, for `redis-cli --pipe`.
inline QByteArray commandsOf(const KeyLoad& load) {
    QByteArray bytes;
    for (std::size_t index = 0; index < load.keys; ++index) {
        const std::string key = keyName(load, index);
        model::Commands commands;
        for (std::uint64_t element = 0; element < load.form.elements; ++element) {
            commands.push_back(additionTo(key, load.form, index * load.form.elements + element));
        }
        if (load.form.key.expires && load.form.type != model::ValueType::String) {
            commands.push_back({"EXPIRE", key, "9999"});
        }
        bytes += client::encode(commands);
    }
    // A table that has just doubled holds on to its old buckets until lookups, or the server's cron, have moved them.
    for (std::size_t index = 0; index < load.keys; ++index) {
        bytes += client::encode({{"EXISTS", keyName(load, index)}});
    }
    return bytes;
}

inline double infoNumber(const model::Endpoint& node, const QString& field) {
    return infoNumber(redisCli(node, {"INFO"}), field);
}

inline model::EngineFamily familyOf(const model::Endpoint& node) {
    using enum model::EngineFamily;
    if (infoNumber(node, "valkey_version") > 0) {
        return Valkey9;
    }
    const auto version = QVersionNumber::fromString(redisCli(node, {"INFO"}).section("redis_version:", 1));
    for (const auto& [major, minor, family] :
         {std::tuple(8, 2, Redis8), {8, 0, Redis80}, {7, 4, Redis74}, {7, 2, Redis72}, {7, 0, Redis7}}) {
        if (version >= QVersionNumber(major, minor)) {
            return family;
        }
    }
    return Redis6;
}

/// Replaces what the node holds. Nothing if it did not take every key, or does not settle.
inline std::optional<MemoryFigures> measure(const model::Endpoint& node, const KeyLoad& load) {
    redisCli(node, {"FLUSHALL", "SYNC"});
    // Each command that has ever run keeps a histogram of its latency.
    redisCli(node, {"CONFIG", "RESETSTAT"});
    if (!redisCli(node, {"--pipe"}, commandsOf(load)).contains("errors: 0,")) {
        return std::nullopt;
    }
    // The server lets go a little at a time of what a replica has read, and of the old buckets of its expiries.
    const auto hasSettled = [&] {
        return infoNumber(node, "repl_backlog_histlen") <= 1.1 * infoNumber(node, "repl_backlog_size") &&
               infoNumber(node, "mem_overhead_db_hashtable_rehashing") == 0;
    };
    if (!QTest::qWaitFor(hasSettled, 10000)) {
        return std::nullopt;
    }
    const double usedBytes = infoNumber(node, "used_memory");
    const QString key = QString::fromStdString(keyName(load, 0));
    return MemoryFigures{usedBytes, redisCli(node, {"MEMORY", "USAGE", key, "SAMPLES", "0"}).toDouble()};
}

/// A cluster of one node with default settings, which owns every slot.
class LoneNode {
public:
    explicit LoneNode(const QString& program)
        : ports_(*lab::PortClaim::nextPair(9701)), server_(ports_.first.port(), {"--cluster-enabled", "yes"}, program) {
    }

    model::Endpoint endpoint() const { return server_.endpoint(); }

    bool awaitService() const {
        QStringList addSlots{"CLUSTER", "ADDSLOTS"};
        for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
            addSlots << QString::number(slot);
        }
        const auto serves = [this] { return redisCli(endpoint(), {"CLUSTER", "INFO"}).contains("cluster_state:ok"); };
        return server_.awaitAnswer() && redisCli(endpoint(), addSlots) == "OK" && QTest::qWaitFor(serves, 10000);
    }

private:
    std::pair<lab::PortClaim, lab::PortClaim> ports_;
    StockServer server_;
};

/// For the last primary of a StockCluster, whose slots include the tag's. It is enough to fill any engine's backlog.
inline const KeyLoad replicatedLoad{"primary of 6 nodes, with a replica", 12'000, stringForm(1000), true};
inline constexpr std::size_t replicatedLoadNode = 2;

inline model::PrimaryContents replicatedContents() {
    model::PrimaryContents contents = contentsOf(replicatedLoad);
    contents.nodesInCluster = 6;
    contents.replicas = 1;
    return contents;
}

} // namespace support
