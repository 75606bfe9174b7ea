#include "store/members.h"

#include "wire/text.h"

namespace store {

Member MemberList::operator[](std::size_t index) const {
    return owner_->read(positions_[index]);
}

std::vector<std::string> MemberList::names() const {
    std::vector<std::string> copies;
    copies.reserve(size());
    for (const Member& member : *this) {
        copies.emplace_back(member.name.view());
    }
    return copies;
}

void MemberList::keepMatching(std::string_view pattern) {
    std::erase_if(positions_,
                  [&](Position position) { return !wire::matchesGlob(pattern, owner_->read(position).name); });
}

std::size_t Members::size() const {
    if (packed()) {
        return packed()->size() / stringsPerMember();
    }
    return integers() ? integers()->size() : hashTable()->size();
}

std::size_t Members::memoryBytes() const {
    if (packed()) {
        return packed()->memoryBytes();
    }
    return integers() ? integers()->memoryBytes() : hashTable()->memoryBytes();
}

std::optional<Member> Members::find(std::string_view name) const {
    const MemberList::Position position = positionOf(name);
    return position != nullptr ? std::optional(read(position)) : std::nullopt;
}

void Members::convertToHashTable() {
    if (hashTable()) {
        return;
    }
    auto table = std::make_unique<MemberTable>(type());
    for (const Member& member : allMembers()) {
        table->put(member);
    }
    setEncoding(std::move(table));
}

MemberList Members::allMembers() const {
    return hashTable() ? MemberList(*this, hashTable()->all()) : MemberList(*this, packedPositions());
}

void Members::forEachWhile(const std::function<bool(const Member&)>& visit) const {
    if (!hashTable()) {
        for (const Member& member : allMembers()) {
            if (!visit(member)) {
                break;
            }
        }
        return;
    }
    for (const Entry& entry : hashTable()->table()) {
        if (!visit(hashTable()->read(entry))) {
            return;
        }
    }
}

MemberList Members::sample(std::size_t count, Random& random) const {
    if (hashTable()) {
        return {*this, hashTable()->table().sample(count, random)};
    }
    auto positions = packedPositions();
    count = std::min(count, positions.size());
    for (std::size_t drawn = 0; drawn < count; ++drawn) {
        std::swap(positions[drawn], positions[drawn + random() % (positions.size() - drawn)]);
    }
    positions.resize(count);
    return {*this, positions};
}

MemberList Members::pick(std::size_t count, Random& random) const {
    std::vector<MemberList::Position> drawn(count);
    if (hashTable()) {
        std::ranges::generate(drawn, [&] { return &hashTable()->table().pick(random); });
    } else {
        const auto positions = packedPositions();
        std::ranges::generate(drawn, [&] { return positions[random() % positions.size()]; });
    }
    return {*this, drawn};
}

MemberList Members::scan(std::uint32_t& cursor, std::size_t count) const {
    if (!hashTable()) {
        cursor = 0;
        return allMembers();
    }
    Entries found;
    cursor = hashTable()->table().scan(cursor, count, found);
    return {*this, found};
}

bool Members::remove(std::string_view name) {
    if (hashTable()) {
        return hashTable()->remove(name);
    }
    const auto* position = static_cast<const char*>(positionOf(name));
    if (position == nullptr) {
        return false;
    }
    if (packed()) {
        packed()->replace(position, stringsPerMember(), {});
    } else {
        integers()->erase(position);
    }
    return true;
}

Member Members::read(MemberList::Position position) const {
    if (hashTable()) {
        return hashTable()->read(*static_cast<const Entry*>(position));
    }
    const auto* start = static_cast<const char*>(position);
    Member member{integers() ? ElementView(integers()->read(start)) : Packed::read(start)};
    if (type() == Type::Hash) {
        member.value = Packed::read(Packed::skip(start, 1));
    } else if (type() == Type::SortedSet) {
        const ElementView score = Packed::read(Packed::skip(start, 1));
        std::from_chars(score.view().begin(), score.view().end(), member.score);
    }
    return member;
}

MemberList::Position Members::positionOf(std::string_view name) const {
    if (hashTable()) {
        return hashTable()->table().find(name);
    }
    if (packed()) {
        return packed()->find(name, stringsPerMember());
    }
    const auto number = wire::parseInteger(name);
    return number ? integers()->find(*number) : nullptr;
}

std::vector<const char*> Members::packedPositions() const {
    return packed() ? packed()->positions(stringsPerMember()) : integers()->positions();
}

} // namespace store
