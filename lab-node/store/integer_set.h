// A few different integers in ascending order, in one block. Each takes as many bytes as the widest has needed.
#pragma once

#include "store/block.h"

#include <vector>

namespace store {

class IntegerSet {
public:
    /// Where an integer starts, until the next change.
    using Place = const char*;

    std::size_t size() const { return block_.count(); }
    std::size_t memoryBytes() const { return block_.memoryBytes(); }

    std::int64_t read(Place place) const;
    /// Null if it is missing.
    Place find(std::int64_t number) const;
    std::vector<Place> places() const;

    /// The number must be new.
    void insert(std::int64_t number);
    void erase(Place place) { block_.replace({place, widthBytes()}, 0, size() - 1); }

private:
    std::size_t widthBytes() const { return size() == 0 ? 0 : block_.bytes().size() / size(); }
    Place at(std::size_t index) const { return block_.bytes().data() + index * widthBytes(); }
    std::size_t countBelow(std::int64_t number) const;
    void widen(std::size_t newWidthBytes);

    Block block_;
};

} // namespace store
