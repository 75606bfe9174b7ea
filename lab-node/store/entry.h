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

/// The base of every value that is not a string. The object is stored inside its entry, in place of a string's bytes,
/// which saves an allocation.
class Collection {
public:
    Collection() = default;
    Collection(Collection&&) = default;
    virtual ~Collection() = default;

    virtual Type type() const = 0;
    virtual std::size_t size() const = 0;
    /// The memory that the collection owns, not counting the object itself.
    virtual std::size_t memoryBytes() const = 0;
    /// The encoding that Redis 7.0 would use for this value, with its default thresholds.
    virtual std::string_view encodingInRedis() const = 0;

protected:
    template <typename T>
    static void moveInto(void* storage, T& collection) {
        static_assert(sizeof(T) <= storageBytes && alignof(T) == alignof(Collection));
        new (storage) T(std::move(collection));
    }

private:
    friend class Entry;

    static constexpr std::size_t storageBytes = 3 * sizeof(void*);

    virtual void moveTo(void* storage) = 0;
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
    Collection& collection() const { return *std::launder(static_cast<Collection*>(storage())); }

    /// For a key, the second in which it was last used.
    std::uint32_t accessTimeSeconds() const { return accessTimeSeconds_; }
    void setAccessTimeSeconds(std::uint32_t accessTimeSeconds) { accessTimeSeconds_ = accessTimeSeconds; }

    /// The value's bytes as a T.
    template <typename T>
    T read() const {
        T result;
        std::memcpy(static_cast<void*>(&result), value().data(), sizeof(T));
        return result;
    }

    /// The memory of the entry, of all that it owns, and of one hash bucket.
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
    void* storage() const { return const_cast<char*>(bytes()) + nameBytes_ + valueBytes_ - Collection::storageBytes; }

    Entry* next_ = nullptr;
    std::uint32_t hash_ = 0;
    std::uint32_t nameBytes_;
    std::uint32_t valueBytes_;
    std::uint32_t type_ : 3 = 0;
    std::uint32_t expiryPosition_ : 29 = 0; // counted from 1, with 0 for none
    std::uint32_t accessTimeSeconds_ = 0;
};

} // namespace store
