// A short sequence of strings in one block, searched from the front. Each starts with a variable-length number, which
// is either the length of the bytes that follow or, for a string that spells an integer, that integer.
#pragma once

#include "store/block.h"
#include "store/text.h"

#include <initializer_list>
#include <vector>

namespace store {

class Packed {
public:
    /// Where a string starts, until the next change.
    using Place = const char*;

    static Text read(Place place);
    static Place skip(Place place, std::size_t count);

    std::size_t size() const { return block_.count(); }
    std::size_t memoryBytes() const { return block_.memoryBytes(); }

    Place begin() const { return block_.bytes().data(); }
    Place end() const { return begin() + block_.bytes().size(); }
    Place at(std::size_t index) const { return index == size() ? end() : skip(begin(), index); }
    /// Looks at every `stride`th string, and gives null if none is `wanted`.
    Place find(std::string_view wanted, std::size_t stride) const;
    /// The place of every `stride`th string.
    std::vector<Place> places(std::size_t stride) const;

    /// The new strings must not be views of this sequence. Gives the place that follows them.
    Place replace(Place first, std::size_t count, std::initializer_list<std::string_view> strings);

    // As a leaf of a Rope.
    bool hasRoomFor(const Packed& other) const;
    void insert(std::size_t index, const Packed& other);
    Packed splitOff(std::size_t first);

private:
    Block block_;
};

} // namespace store
