#include "store/list.h"

namespace store {

ElementView List::Reader::operator[](std::size_t index) {
    if (index < first_ || index >= first_ + positions_.size()) {
        const auto [chunk, first] = list_->elements_->leafAt(index);
        first_ = first;
        positions_ = chunk.positions(1);
    }
    return Packed::read(positions_[index - first_]);
}

ElementView List::operator[](std::size_t index) const {
    const auto [chunk, first] = elements_->leafAt(index);
    return Packed::read(chunk.at(index - first));
}

void List::insert(std::size_t index, std::string_view element) {
    Packed piece;
    piece.replace(piece.end(), 0, {element});
    elements_->insert(index, std::move(piece));
}

void List::replace(std::size_t index, std::string_view element) {
    erase(index, index + 1);
    insert(index, element);
}

void List::erase(std::size_t first, std::size_t end) {
    elements_->eraseRange(first, end, [](Packed& chunk, std::size_t from, std::size_t to) {
        chunk.replace(chunk.at(from), to - from, {});
    });
}

void List::eraseEqual(std::size_t first, std::size_t end, std::string_view unwanted) {
    elements_->eraseRange(first, end, [unwanted](Packed& chunk, std::size_t from, std::size_t to) {
        for (Packed::Position position = chunk.at(from); from < to; ++from) {
            position =
                Packed::read(position).view() == unwanted ? chunk.replace(position, 1, {}) : Packed::skip(position, 1);
        }
    });
}

} // namespace store
