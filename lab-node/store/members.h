// What sets, sorted sets and hashes have in common: members that are found by name. While they are few and short they
// share one block; after that each has an entry in a table, and as in Redis there is no way back.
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
class Listing {
public:
    /// Where a member is in whichever form its collection has.
    using Place = const void*;

    struct Iterator {
        Member operator*() const { return (*listing)[index]; }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;

        const Listing* listing;
        std::size_t index;
    };

    template <typename T>
    Listing(const Members& owner, const std::vector<T*>& places)
        : owner_(&owner), places_(places.begin(), places.end()) {}

    std::size_t size() const { return places_.size(); }
    bool empty() const { return places_.empty(); }
    Member operator[](std::size_t index) const;
    Iterator begin() const { return {this, 0}; }
    Iterator end() const { return {this, size()}; }

    /// Copies, which outlast a change to the collection.
    std::vector<std::string> names() const;
    void keepMatching(std::string_view pattern);

private:
    const Members* owner_;
    std::vector<Place> places_;
};

class Members : public Collection {
public:
    std::size_t size() const override;
    std::size_t memoryBytes() const override;

    bool contains(std::string_view name) const { return placeOf(name) != nullptr; }
    std::optional<Member> find(std::string_view name) const;

    /// Whether Redis would still keep it in a compact encoding. Programs come to rely on what follows from that: the
    /// order of the members, and that one SCAN step returns them all.
    virtual bool isCompactInRedis() const { return large() == nullptr; }
    /// Moves the members to a table.
    void outgrow();

    /// All the members, in Redis's order where it has one.
    Listing listed() const;
    /// Visits members in any order until `visit` gives false. Stopping early saves the time for the rest.
    void forEachWhile(const std::function<bool(const Member&)>& visit) const;
    /// That many different members in a random order, or all that there are.
    Listing sample(std::size_t count, Random& random) const;
    /// That many members, each drawn from all. There must be some.
    Listing pick(std::size_t count, Random& random) const;
    /// As `Table::scan`, moving `cursor` on. Members that share a block all come in one step.
    Listing scan(std::uint32_t& cursor, std::size_t count) const;

    /// Whether the member was there.
    bool remove(std::string_view name);

protected:
    /// In a Packed, a name is followed by its value, or by its score in decimal.
    using Form = std::variant<Packed, IntegerSet, std::unique_ptr<MemberTable>>;

    static constexpr std::size_t longestPacked = 64;

    explicit Members(Form form = {}) : form_(std::move(form)) {}

    // Each is null unless the members are in that form.
    const Packed* packed() const { return std::get_if<Packed>(&form_); }
    Packed* packed() { return std::get_if<Packed>(&form_); }
    const IntegerSet* integers() const { return std::get_if<IntegerSet>(&form_); }
    IntegerSet* integers() { return std::get_if<IntegerSet>(&form_); }
    MemberTable* large() const {
        const auto* table = std::get_if<std::unique_ptr<MemberTable>>(&form_);
        return table != nullptr ? table->get() : nullptr;
    }

    void reform(Form form) { form_ = std::move(form); }
    Member read(Listing::Place place) const;

private:
    friend class Listing;

    std::size_t stringsPerMember() const { return type() == Type::Set ? 1 : 2; }
    /// Null if it is missing.
    Listing::Place placeOf(std::string_view name) const;
    /// The members must share a block.
    std::vector<const char*> placesInBlock() const;

    Form form_;
};

} // namespace store
