#include "widgets/slots/slot_grid.h"

#include <algorithm>
#include <cmath>

namespace widgets {

SlotGrid::SlotGrid(const model::SlotSet& slots, std::size_t capacity, double aspectRatio) : packed_(std::in_place) {
    for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
        if (slots[slot]) {
            packed_->emplace_back(slot);
        }
    }
    constexpr std::size_t minCells = 16;
    const auto cells = static_cast<double>(std::max({minCells, capacity, packed_->size()}));
    const double columns = std::max(1.0, std::ceil(std::sqrt(cells * aspectRatio)));
    size_ = {static_cast<int>(columns), static_cast<int>(std::ceil(cells / columns))};
}

std::optional<QPoint> SlotGrid::cellOf(model::Slot slot) const {
    auto position = static_cast<int>(slot.index());
    if (packed_) {
        const auto found = std::ranges::lower_bound(*packed_, slot);
        if (found == packed_->end() || *found != slot) {
            return std::nullopt;
        }
        position = static_cast<int>(found - packed_->begin());
    }
    return QPoint(position % size_.width(), position / size_.width());
}

std::optional<model::Slot> SlotGrid::slotAt(QPoint cell) const {
    if (!QRect({}, size_).contains(cell)) {
        return std::nullopt;
    }
    const int position = cell.y() * size_.width() + cell.x();
    const auto index = static_cast<std::size_t>(position);
    if (!packed_) {
        return model::Slot(index);
    }
    return index < packed_->size() ? std::optional((*packed_)[index]) : std::nullopt;
}

QPoint SlotGrid::nextFreeCell() const {
    const int position =
        std::min(static_cast<int>(packed_ ? packed_->size() : wire::slotCount), size_.width() * size_.height() - 1);
    return {position % size_.width(), position / size_.width()};
}

} // namespace widgets
