#include "store/snapshot.h"

#include "store/hash.h"
#include "store/list.h"
#include "store/set.h"
#include "store/sorted_set.h"
#include "wire/rdb.h"

namespace store {
namespace {

using wire::RdbType;

RdbType rdbType(const Entry& entry) {
    constexpr std::array types{RdbType::String, RdbType::List, RdbType::Set, RdbType::SortedSet, RdbType::Hash};
    return types[static_cast<std::size_t>(entry.type())];
}

void writeValue(wire::RdbWriter& out, const Entry& entry) {
    if (entry.type() == Type::String) {
        out.string(entry.value());
        return;
    }
    const Collection& collection = entry.collection();
    out.length(collection.size());
    if (entry.type() == Type::List) {
        List::Reader elements(static_cast<const List&>(collection));
        for (std::size_t index = 0; index < collection.size(); ++index) {
            out.string(elements[index]);
        }
        return;
    }
    for (const Member& member : static_cast<const Members&>(collection).allMembers()) {
        out.string(member.name);
        if (entry.type() == Type::SortedSet) {
            out.score(member.score);
        } else if (entry.type() == Type::Hash) {
            out.string(member.value);
        }
    }
}

/// `add` takes the collection and the index of every `stride`th element.
template <typename T>
std::unique_ptr<T> fill(std::unique_ptr<T> collection, const wire::RdbValue& value, std::size_t stride,
                        const auto& add) {
    for (std::size_t index = 0; index < value.elements.size(); index += stride) {
        add(*collection, index);
    }
    return collection;
}

std::unique_ptr<Collection> makeCollection(const wire::RdbValue& value, bool mayPack) {
    const std::vector<std::string>& elements = value.elements;
    if (value.type == RdbType::List) {
        return fill(std::make_unique<List>(), value, 1,
                    [&](List& list, std::size_t at) { list.insert(at, elements[at]); });
    }
    std::unique_ptr<Members> members;
    if (value.type == RdbType::Set) {
        members = fill(std::make_unique<Set>(), value, 1, [&](Set& set, std::size_t at) { set.add(elements[at]); });
    } else if (value.type == RdbType::Hash) {
        members = fill(std::make_unique<Hash>(), value, 2,
                       [&](Hash& hash, std::size_t at) { hash.assign(elements[at], elements[at + 1]); });
    } else {
        auto sorted = fill(SortedSet::makeUnpacked(), value, 1,
                           [&](SortedSet& set, std::size_t at) { set.assign(elements[at], value.scores[at]); });
        members = mayPack ? SortedSet::pack(std::move(sorted)) : std::move(sorted);
    }
    if (!mayPack && members->isCompactInRedis()) {
        members->convertToHashTable();
    }
    return members;
}

Entry::Owner makeEntry(std::string_view key, const wire::RdbValue& value, bool mayPack = true) {
    return value.type == RdbType::String ? Entry::make(key, value.elements.front())
                                         : Entry::make(key, std::move(*makeCollection(value, mayPack)));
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
    loaded.setClock(keyspace.clock());
    const auto addRecord = [&loaded](const wire::RdbRecord& record) {
        loaded.put(loaded.slotOf(record.key), makeEntry(record.key, record.value), record.expiry);
    };
    TRY(wire::readRdb(file, addRecord));
    keyspace = std::move(loaded);
    return {};
}

std::string dumpValue(const Entry& entry) {
    wire::RdbWriter out;
    out.type(rdbType(entry));
    writeValue(out, entry);
    return out.finishPayload();
}

wire::Result<Entry::Owner> restoreValue(std::string_view key, std::string_view payload) {
    const auto value = TRY(wire::readDumpPayload(payload));
    return makeEntry(key, value);
}

Entry::Owner copyValue(std::string_view key, const Entry& original) {
    if (original.type() == Type::String) {
        return Entry::make(key, original.value());
    }
    const auto* members = dynamic_cast<const Members*>(&original.collection());
    return makeEntry(key, *wire::readDumpPayload(dumpValue(original)),
                     members != nullptr && members->isCompactInRedis());
}

} // namespace store
