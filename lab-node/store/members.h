// The base of sets, sorted sets and hashes: members that are found by name. While they are few and short, they are
// packed in one block. After that each has an entry in a hash table. As in Redis, a table is never packed again.
#pragma once

#include "store/integer_set.h"
#include "store/member_table.h"
#include "store/packed.h"

#include <optional>
#include <string>
#include <variant>

namespace store {

class Members;

/// Some members of a collection, which must not change meanwhile. Each is read only when it is asked for.
class MemberList {
public:
    /// Points at a member, in whichever encoding its collection has.
    using Position = const void*;

    struct Iterator {
        Member operator*() const { return (*listing)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;

        const MemberList* listing;
        std::size_t index;
    };

    template <typename T>
    MemberList(const Members& owner, const std::vector<T*>& positions)
        : owner_(&owner), positions_(positions.begin(), positions.end()) {}

    std::size_t size() const { return positions_.size(); }
    bool empty() const { return positions_.empty(); }
    Member operator[](std::size_t index) const;
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    /// Copies, which outlast a change to the collection.
    std::vector<std::string> names() const;
    void keepMatching(std::string_view pattern);

private:
    const Members* owner_;
    std::vector<Position> positions_;
};

class Members : public Collection {
public:
    std::size_t size() const override;
    std::size_t memoryBytes() const override;

    bool contains(std::string_view name) const { return positionOf(name) != nullptr; }
    std::optional<Member> find(std::string_view name) const;

    /// Whether Redis would still use a compact encoding. Programs rely on two effects of that: the order of the
    /// members, and that one SCAN step returns them all.
    virtual bool isCompactInRedis() const { return hashTable() == nullptr; }
    /// Moves the members to a table.
    void convertToHashTable();

    /// All the members, in Redis's order where it has one.
    MemberList allMembers() const;
    /// Visits members in any order, until `visit` returns false.
    void forEachWhile(const std::function<bool(const Member&)>& visit) const;
    /// That many different members in a random order, or all that there are.
    MemberList sample(std::size_t count, Random& random) const;
    /// `count` random members, which may repeat. The collection must not be empty.
    MemberList pick(std::size_t count, Random& random) const;
    /// Like `Table::scan`, but updates `cursor`. A packed collection returns all its members in one step.
    MemberList scan(std::uint32_t& cursor, std::size_t count) const;

    /// Whether the member was there.
    bool remove(std::string_view name);

protected:
    /// In a Packed, a name is followed by its value, or by its score in decimal.
    using Encoding = std::variant<Packed, IntegerSet, std::unique_ptr<MemberTable>>;

    /// Redis's default hash-max-listpack-value and zset-max-listpack-value.
    static constexpr std::size_t maxPackedBytes = 64;

    explicit Members(Encoding encoding = {}) : encoding_(std::move(encoding)) {}

    // Each is null unless the members are in that form.
    const Packed* packed() const { return std::get_if<Packed>(&encoding_); }
    Packed* packed() { return std::get_if<Packed>(&encoding_); }
    const IntegerSet* integers() const { return std::get_if<IntegerSet>(&encoding_); }
    IntegerSet* integers() { return std::get_if<IntegerSet>(&encoding_); }
    MemberTable* hashTable() const {
        const auto* table = std::get_if<std::unique_ptr<MemberTable>>(&encoding_);
        return table != nullptr ? table->get() : nullptr;
    }

    void setEncoding(Encoding encoding) { encoding_ = std::move(encoding); }
    Member read(MemberList::Position position) const;

private:
    friend class MemberList;

    std::size_t stringsPerMember() const { return type() == Type::Set ? 1 : 2; }
    /// Null if it is missing.
    MemberList::Position positionOf(std::string_view name) const;
    /// The collection must be packed, or an IntegerSet.
    std::vector<const char*> packedPositions() const;

    Encoding encoding_;
};

} // namespace store
