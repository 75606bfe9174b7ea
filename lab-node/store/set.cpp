#include "store/set.h"

#include "wire/text.h"

namespace store {

bool Set::add(std::string_view member) {
    constexpr std::size_t largestIntset = 512;
    constexpr std::size_t largestPacked = 128;
    if (large()) {
        return !contains(member) && large()->put({member});
    }
    if (contains(member)) {
        return false;
    }
    if (const auto number = wire::parseInteger(member); number && integers() && size() < largestIntset) {
        integers()->insert(*number);
    } else if (size() < largestPacked && member.size() <= longestPacked) {
        if (integers()) {
            packIntegers();
        }
        packed()->replace(packed()->end(), 0, {member});
    } else {
        outgrow();
        large()->put({member});
    }
    return true;
}

void Set::packIntegers() {
    Packed names;
    for (const Member& member : listed()) {
        names.replace(names.end(), 0, {member.name});
    }
    reform(std::move(names));
}

} // namespace store
