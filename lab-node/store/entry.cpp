#include "store/entry.h"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdlib>
#include <new>

namespace store {
namespace {

void* orThrow(void* memory) {
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

} // namespace

std::string_view typeName(Type type) {
    constexpr std::array<std::string_view, 5> names{"string", "list", "set", "zset", "hash"};
    return names[static_cast<std::size_t>(type)];
}

std::size_t allocatedBytes(std::size_t size) {
    // glibc puts one word before a block, and rounds the whole up to 16 bytes.
    return (sizeof(std::size_t) + size + 15) / 16 * 16;
}

std::size_t Entry::blockBytes(std::size_t nameBytes, std::size_t valueBytes) {
    static_assert(offsetof(Entry, stamp_) + sizeof(stamp_) == headerBytes);
    return std::max(sizeof(Entry), headerBytes + nameBytes + valueBytes);
}

void Entry::Deleter::operator()(Entry* entry) const {
    if (entry->type() != Type::String) {
        delete &entry->collection();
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

Entry::Owner Entry::make(std::string_view name, std::unique_ptr<Collection> collection) {
    const void* pointer = collection.get();
    Owner entry = make(name, {reinterpret_cast<const char*>(&pointer), sizeof pointer});
    entry->type_ = static_cast<std::uint32_t>(collection.release()->type()) & 7U;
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
    Owner renamed = make(name, entry->value());
    // Any collection now belongs to the new entry, so the old one must go as plain bytes.
    renamed->type_ = entry->type_;
    entry->type_ = 0;
    return renamed;
}

std::size_t Entry::memoryBytes() const {
    return allocatedBytes(blockBytes(nameBytes_, valueBytes_)) + sizeof(void*) +
           (type() == Type::String ? 0 : collection().memoryBytes());
}

} // namespace store
