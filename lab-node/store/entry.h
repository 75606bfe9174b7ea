// A name and its bytes in one allocation: a key with its value, or a member of a collection. One allocation with a
// 28-byte header is what keeps a key smaller than in Redis, and a look-up to one cache miss past the bucket.
#pragma once

#include <cstdint>
#include <cstring>
#include <memory>
#include <new>
#include <string_view>

namespace store {

enum class Type : std::uint8_t { String, List, Set, SortedSet, Hash };

std::string_view typeName(Type type);

/// A value that is not a string. It is a few words, which lie in its entry where a string would, to save a block.
class Collection {
public:
    Collection() = default;
    Collection(Collection&&) = default;
    virtual ~Collection() = default;

    virtual Type type() const = 0;
    virtual std::size_t size() const = 0;
    /// Of all that it owns, without the object itself.
    virtual std::size_t memoryBytes() const = 0;
    /// What Redis 7.0, with its default thresholds, would keep this value as.
    virtual std::string_view encodingInRedis() const = 0;

protected:
    template <typename T>
    static void moveInto(void* room, T& collection) {
        static_assert(sizeof(T) <= roomBytes && alignof(T) == alignof(Collection));
        new (room) T(std::move(collection));
    }

private:
    friend class Entry;

    static constexpr std::size_t roomBytes = 3 * sizeof(void*);

    virtual void moveTo(void* room) = 0;
};

class Entry {
public:
    struct Deleter {
        void operator()(Entry* entry) const;
    };
    using Owner = std::unique_ptr<Entry, Deleter>;

    static Owner make(std::string_view name, std::string_view value);
    static Owner make(std::string_view name, Collection&& collection);
    /// Cuts the string, or pads it with zeros, without a copy where the allocator can.
    static Owner resize(Owner entry, std::size_t valueBytes);
    /// The same value under another name.
    static Owner rename(Owner entry, std::string_view name);

    std::string_view name() const { return {bytes(), nameBytes_}; }
    Type type() const { return static_cast<Type>(type_); }
    std::string_view value() const { return {bytes() + nameBytes_, valueBytes_}; }
    char* valueData() { return reinterpret_cast<char*>(this) + headerBytes + nameBytes_; }
    Collection& collection() const { return *std::launder(static_cast<Collection*>(room())); }

    /// For a key, the second in which it was last used.
    std::uint32_t stamp() const { return stamp_; }
    void setStamp(std::uint32_t stamp) { stamp_ = stamp; }

    /// The value's bytes as a T.
    template <typename T>
    T read() const {
        T result;
        std::memcpy(static_cast<void*>(&result), value().data(), sizeof(T));
        return result;
    }

    /// What the allocator takes for the entry and all that it owns, and a bucket to hold it.
    std::size_t memoryBytes() const;

private:
    friend class Table;
    friend class ExpiryQueue;

    /// The name starts in what would be the padding after the last member.
    static constexpr std::size_t headerBytes = 28;

    static std::size_t blockBytes(std::size_t nameBytes, std::size_t valueBytes);
    Entry(std::size_t nameBytes, std::size_t valueBytes)
        : nameBytes_(static_cast<std::uint32_t>(nameBytes)), valueBytes_(static_cast<std::uint32_t>(valueBytes)) {}
    const char* bytes() const { return reinterpret_cast<const char*>(this) + headerBytes; }
    /// A collection comes last, after the padding that aligns it.
    void* room() const { return const_cast<char*>(bytes()) + nameBytes_ + valueBytes_ - Collection::roomBytes; }

    Entry* next_ = nullptr;
    std::uint32_t hash_ = 0;
    std::uint32_t nameBytes_;
    std::uint32_t valueBytes_;
    std::uint32_t type_ : 3 = 0;
    std::uint32_t expiryPosition_ : 29 = 0; // counted from 1, with 0 for none
    std::uint32_t stamp_ = 0;
};

} // namespace store
