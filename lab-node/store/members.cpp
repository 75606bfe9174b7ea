#include "store/members.h"

#include "wire/text.h"

namespace store {

Member Listing::operator[](std::size_t index) const {
    return owner_->read(places_[index]);
}

std::vector<std::string> Listing::names() const {
    std::vector<std::string> copies;
    copies.reserve(size());
    for (const Member& member : *this) {
        copies.emplace_back(member.name.view());
    }
    return copies;
}

void Listing::keepMatching(std::string_view pattern) {
    std::erase_if(places_, [&](Place place) { return !wire::matchesGlob(pattern, owner_->read(place).name); });
}

std::size_t Members::size() const {
    if (packed()) {
        return packed()->size() / stringsPerMember();
    }
    return integers() ? integers()->size() : large()->size();
}

std::size_t Members::memoryBytes() const {
    if (packed()) {
        return packed()->memoryBytes();
    }
    return integers() ? integers()->memoryBytes() : large()->memoryBytes();
}

std::optional<Member> Members::find(std::string_view name) const {
    const Listing::Place place = placeOf(name);
    return place != nullptr ? std::optional(read(place)) : std::nullopt;
}

void Members::outgrow() {
    if (large()) {
        return;
    }
    auto table = std::make_unique<MemberTable>(type());
    for (const Member& member : listed()) {
        table->put(member);
    }
    reform(std::move(table));
}

Listing Members::listed() const {
    return large() ? Listing(*this, large()->all()) : Listing(*this, placesInBlock());
}

void Members::forEachWhile(const std::function<bool(const Member&)>& visit) const {
    if (!large()) {
        for (const Member& member : listed()) {
            if (!visit(member)) {
                break;
            }
        }
        return;
    }
    for (const Entry& entry : large()->table()) {
        if (!visit(large()->read(entry))) {
            return;
        }
    }
}

Listing Members::sample(std::size_t count, Random& random) const {
    if (large()) {
        return {*this, large()->table().sample(count, random)};
    }
    auto places = placesInBlock();
    count = std::min(count, places.size());
    for (std::size_t drawn = 0; drawn < count; ++drawn) {
        std::swap(places[drawn], places[drawn + random() % (places.size() - drawn)]);
    }
    places.resize(count);
    return {*this, places};
}

Listing Members::pick(std::size_t count, Random& random) const {
    std::vector<Listing::Place> drawn(count);
    if (large()) {
        std::ranges::generate(drawn, [&] { return &large()->table().pick(random); });
    } else {
        const auto places = placesInBlock();
        std::ranges::generate(drawn, [&] { return places[random() % places.size()]; });
    }
    return {*this, drawn};
}

Listing Members::scan(std::uint32_t& cursor, std::size_t count) const {
    if (!large()) {
        cursor = 0;
        return listed();
    }
    Entries found;
    cursor = large()->table().scan(cursor, count, found);
    return {*this, found};
}

bool Members::remove(std::string_view name) {
    if (large()) {
        return large()->remove(name);
    }
    const auto* place = static_cast<const char*>(placeOf(name));
    if (place == nullptr) {
        return false;
    }
    if (packed()) {
        packed()->replace(place, stringsPerMember(), {});
    } else {
        integers()->erase(place);
    }
    return true;
}

Member Members::read(Listing::Place place) const {
    if (large()) {
        return large()->read(*static_cast<const Entry*>(place));
    }
    const auto* start = static_cast<const char*>(place);
    Member member{integers() ? Text(integers()->read(start)) : Packed::read(start)};
    if (type() == Type::Hash) {
        member.value = Packed::read(Packed::skip(start, 1));
    } else if (type() == Type::SortedSet) {
        const Text score = Packed::read(Packed::skip(start, 1));
        std::from_chars(score.view().begin(), score.view().end(), member.score);
    }
    return member;
}

Listing::Place Members::placeOf(std::string_view name) const {
    if (large()) {
        return large()->table().find(name);
    }
    if (packed()) {
        return packed()->find(name, stringsPerMember());
    }
    const auto number = wire::parseInteger(name);
    return number ? integers()->find(*number) : nullptr;
}

std::vector<const char*> Members::placesInBlock() const {
    return packed() ? packed()->places(stringsPerMember()) : integers()->places();
}

} // namespace store
