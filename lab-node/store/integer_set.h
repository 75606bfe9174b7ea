// A small set of integers in ascending order, in one block, like Redis's intset. All have the width of the widest that
// was ever added.
#pragma once

#include "store/block.h"

#include <vector>

namespace store {

class IntegerSet {
public:
    /// Points at an integer. It is valid until the set changes.
    using Position = const char*;

    std::size_t size() const { return block_.count(); }
    std::size_t memoryBytes() const { return block_.memoryBytes(); }

    std::int64_t read(Position position) const;
    /// Null if it is missing.
    Position find(std::int64_t number) const;
    std::vector<Position> positions() const;

    /// The number must be new.
    void insert(std::int64_t number);
    void erase(Position position) { block_.replace({position, widthBytes()}, 0, size() - 1); }

private:
    std::size_t widthBytes() const { return size() == 0 ? 0 : block_.bytes().size() / size(); }
    Position at(std::size_t index) const { return block_.bytes().data() + index * widthBytes(); }
    std::size_t countBelow(std::int64_t number) const;
    void widen(std::size_t newWidthBytes);

    Block block_;
};

} // namespace store
