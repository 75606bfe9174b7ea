#include "store/list.h"

namespace store {

Text List::Reader::operator[](std::size_t index) {
    if (index < first_ || index >= first_ + places_.size()) {
        const auto [run, first] = list_->elements_->leafAt(index);
        first_ = first;
        places_ = run.places(1);
    }
    return Packed::read(places_[index - first_]);
}

Text List::operator[](std::size_t index) const {
    const auto [run, first] = elements_->leafAt(index);
    return Packed::read(run.at(index - first));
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
    elements_->thin(first, end,
                    [](Packed& run, std::size_t from, std::size_t to) { run.replace(run.at(from), to - from, {}); });
}

void List::eraseEqual(std::size_t first, std::size_t end, std::string_view unwanted) {
    elements_->thin(first, end, [unwanted](Packed& run, std::size_t from, std::size_t to) {
        for (Packed::Place place = run.at(from); from < to; ++from) {
            place = Packed::read(place).view() == unwanted ? run.replace(place, 1, {}) : Packed::skip(place, 1);
        }
    });
}

} // namespace store
