#include "store/entry.h"

#include "store/allocation.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>

namespace store {

std::string_view typeName(Type type) {
    constexpr std::array<std::string_view, 5> names{"string", "list", "set", "zset", "hash"};
    return names[static_cast<std::size_t>(type)];
}

std::size_t Entry::blockBytes(std::size_t nameBytes, std::size_t valueBytes) {
    static_assert(offsetof(Entry, accessTimeSeconds_) + sizeof(accessTimeSeconds_) == headerBytes);
    return std::max(sizeof(Entry), headerBytes + nameBytes + valueBytes);
}

void Entry::Deleter::operator()(Entry* entry) const {
    if (entry->type() != Type::String) {
        std::destroy_at(&entry->collection());
    }
    std::free(entry);
}

Entry::Owner Entry::make(std::string_view name, std::string_view value) {
    void* memory = orThrow(std::malloc(blockBytes(name.size(), value.size())));
    Owner entry(new (memory) Entry(name.size(), value.size()));
    name.copy(entry->valueData() - name.size(), name.size());
    value.copy(entry->valueData(), value.size());
    return entry;
}

Entry::Owner Entry::make(std::string_view name, Collection&& collection) {
    static constexpr std::array<char, alignof(Collection) + Collection::storageBytes> blank{};
    const std::size_t paddingBytes = (0 - headerBytes - name.size()) % alignof(Collection);
    Owner entry = make(name, {blank.data(), paddingBytes + Collection::storageBytes});
    collection.moveTo(entry->storage());
    entry->type_ = static_cast<std::uint32_t>(entry->collection().type()) & 7U;
    return entry;
}

Entry::Owner Entry::resize(Owner entry, std::size_t valueBytes) {
    const std::size_t oldBytes = entry->valueBytes_;
    const std::size_t totalBytes = blockBytes(entry->nameBytes_, valueBytes);
    Owner resized(static_cast<Entry*>(orThrow(std::realloc(static_cast<void*>(entry.release()), totalBytes))));
    resized->valueBytes_ = static_cast<std::uint32_t>(valueBytes);
    if (valueBytes > oldBytes) {
        std::memset(resized->valueData() + oldBytes, 0, valueBytes - oldBytes);
    }
    return resized;
}

Entry::Owner Entry::rename(Owner entry, std::string_view name) {
    return entry->type() == Type::String ? make(name, entry->value()) : make(name, std::move(entry->collection()));
}

std::size_t Entry::memoryBytes() const {
    return allocatedBytes(blockBytes(nameBytes_, valueBytes_)) + sizeof(void*) +
           (type() == Type::String ? 0 : collection().memoryBytes());
}

} // namespace store
