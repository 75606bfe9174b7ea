// A short sequence of strings in one block, like Redis's listpack, searched from the front. Each string starts with a
// varint. That is the length of the bytes that follow or, if the string is a decimal integer, its value.
#pragma once

#include "store/block.h"
#include "store/element_view.h"

#include <initializer_list>
#include <vector>

namespace store {

class Packed {
public:
    /// Points at a string. It is valid until the sequence changes.
    using Position = const char*;

    static ElementView read(Position position);
    static Position skip(Position position, std::size_t count);

    std::size_t size() const { return block_.count(); }
    std::size_t memoryBytes() const { return block_.memoryBytes(); }

    Position begin() const { return block_.bytes().data(); }
    Position end() const { return begin() + block_.bytes().size(); }
    Position at(std::size_t index) const { return index == size() ? end() : skip(begin(), index); }
    /// Compares every `stride`th string with `wanted`. Returns null if none matches.
    Position find(std::string_view wanted, std::size_t stride) const;
    /// The position of every `stride`th string.
    std::vector<Position> positions(std::size_t stride) const;

    /// Replaces `count` strings, and returns the position after the new ones, which must not be views of this sequence.
    Position replace(Position first, std::size_t count, std::initializer_list<std::string_view> strings);

    // The operations that a leaf of a Rope needs.
    bool hasRoomFor(const Packed& other) const;
    void insert(std::size_t index, const Packed& other);
    Packed splitOff(std::size_t first);

private:
    Block block_;
};

} // namespace store
