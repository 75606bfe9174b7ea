#include "store/set.h"

#include "wire/text.h"

namespace store {

bool Set::add(std::string_view member) {
    // Redis's default set-max-intset-entries.
    constexpr std::size_t maxIntsetEntries = 512;
    // Redis 7.0 has no packed form for other sets. This is the default set-max-listpack-entries of Redis 7.2.
    constexpr std::size_t maxPackedEntries = 128;
    if (hashTable()) {
        return !contains(member) && hashTable()->put({member});
    }
    if (contains(member)) {
        return false;
    }
    if (const auto number = wire::parseInteger(member); number && integers() && size() < maxIntsetEntries) {
        integers()->insert(*number);
    } else if (size() < maxPackedEntries && member.size() <= maxPackedBytes) {
        if (integers()) {
            packIntegers();
        }
        packed()->replace(packed()->end(), 0, {member});
    } else {
        convertToHashTable();
        hashTable()->put({member});
    }
    return true;
}

void Set::packIntegers() {
    Packed names;
    for (const Member& member : allMembers()) {
        names.replace(names.end(), 0, {member.name});
    }
    setEncoding(std::move(names));
}

} // namespace store
