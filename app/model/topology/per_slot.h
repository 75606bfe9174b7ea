// One number for each of the 16,384 slots, stored in pages that are allocated on first use. A node has numbers only for
// its own slots, so a hundred shards take about as much memory as one.
#pragma once

#include "wire/slot.h"

#include <algorithm>
#include <array>

namespace model {

class PerSlot {
public:
    std::uint64_t operator[](std::size_t slot) const {
        const std::size_t page = pages_[slot / pageSize];
        return page == 0 ? 0 : values_[(page - 1) * pageSize + slot % pageSize];
    }

    /// The sum wraps around, so adding a negated amount subtracts it.
    void add(std::size_t slot, std::uint64_t amount) {
        if (amount == 0) {
            return;
        }
        std::uint8_t& page = pages_[slot / pageSize];
        if (page == 0) {
            values_.resize(values_.size() + pageSize);
            page = static_cast<std::uint8_t>(values_.size() / pageSize);
        }
        values_[(page - 1U) * pageSize + slot % pageSize] += amount;
        total_ += amount;
    }

    void set(std::size_t slot, std::uint64_t value) { add(slot, value - (*this)[slot]); }

    std::uint64_t total() const { return total_; }
    std::uint64_t highest() const { return values_.empty() ? 0 : std::ranges::max(values_); }

    /// Calls `visit(slot, figure)` for each figure that is not zero, in the order of the slots.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (std::size_t first = 0; first < wire::slotCount; first += pageSize) {
            for (std::size_t slot = first; pages_[first / pageSize] != 0 && slot < first + pageSize; ++slot) {
                if (const std::uint64_t figure = (*this)[slot]; figure != 0) {
                    visit(slot, figure);
                }
            }
        }
    }

private:
    static constexpr std::size_t pageSize = 128;

    std::array<std::uint8_t, wire::slotCount / pageSize> pages_{}; // each page's position in `values_` from 1, or 0
    std::vector<std::uint64_t> values_;
    std::uint64_t total_ = 0;
};

} // namespace model
