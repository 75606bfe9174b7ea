#include "store/snapshot.h"

#include "store/set.h"
#include "store/sorted_set.h"
#include "wire/rdb.h"

namespace store {
namespace {

wire::RdbType rdbType(const Entry& entry) {
    constexpr std::array types{wire::RdbType::String, wire::RdbType::Set, wire::RdbType::SortedSet};
    return types[static_cast<std::size_t>(entry.type())];
}

void writeValue(wire::RdbWriter& out, const Entry& entry) {
    switch (entry.type()) {
    case Type::String:
        out.string(entry.value());
        break;
    case Type::Set:
        out.length(entry.collection().size());
        for (const Entry& member : static_cast<const Set&>(entry.collection()).members()) {
            out.string(member.name());
        }
        break;
    case Type::SortedSet:
        out.length(entry.collection().size());
        for (const Entry& member : static_cast<const SortedSet&>(entry.collection()).members()) {
            out.string(member.name());
            out.score(member.read<double>());
        }
        break;
    }
}

Entry::Owner makeEntry(std::string_view key, const wire::RdbValue& value) {
    if (value.type == wire::RdbType::Set) {
        auto set = std::make_unique<Set>();
        for (const std::string& member : value.elements) {
            set->add(member);
        }
        return Entry::make(key, std::move(set));
    }
    if (value.type == wire::RdbType::SortedSet) {
        auto set = std::make_unique<SortedSet>();
        for (std::size_t index = 0; index < value.elements.size(); ++index) {
            set->assign(value.elements[index], value.scores[index]);
        }
        return Entry::make(key, std::move(set));
    }
    return Entry::make(key, value.elements.front());
}

} // namespace

std::string saveSnapshot(const Keyspace& keyspace) {
    wire::RdbWriter out;
    out.beginFile();
    keyspace.forEach([&](const Entry& entry) {
        if (const auto expiry = keyspace.expiries().of(entry)) {
            out.expiry(*expiry);
        }
        out.type(rdbType(entry));
        out.string(entry.name());
        writeValue(out, entry);
    });
    return out.finishFile();
}

wire::Result<> loadSnapshot(std::string_view file, Keyspace& keyspace) {
    Keyspace loaded(keyspace.sharded());
    auto result = wire::readRdb(file, [&loaded](const wire::RdbRecord& record) {
        loaded.put(loaded.slotOf(record.key), makeEntry(record.key, record.value), record.expiry);
    });
    if (result) {
        keyspace = std::move(loaded);
    }
    return result;
}

std::string dumpValue(const Entry& entry) {
    wire::RdbWriter out;
    out.type(rdbType(entry));
    writeValue(out, entry);
    return out.finishPayload();
}

wire::Result<Entry::Owner> restoreValue(std::string_view key, std::string_view payload) {
    const auto value = wire::readDumpPayload(payload);
    if (!value) {
        return value.failure();
    }
    return makeEntry(key, *value);
}

} // namespace store
