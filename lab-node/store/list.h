// The value of a list key. Its ends, and any element by its index, are reached in constant time.
#pragma once

#include "store/entry.h"

#include <boost/container/deque.hpp>

#include <algorithm>
#include <string>

namespace store {

class List final : public Collection {
public:
    static constexpr Type kind = Type::List;

    Type type() const override { return kind; }
    std::size_t size() const override { return elements_.size(); }
    std::size_t memoryBytes() const override { return emptyBytes + elementBytes_; }
    std::string_view encodingInRedis() const override { return "quicklist"; }

    const std::string& operator[](std::size_t index) const { return elements_[index]; }

    void insert(std::size_t index, std::string_view element) {
        elementBytes_ += bytesOf(*elements_.emplace(at(index), element));
    }

    void replace(std::size_t index, std::string_view element) {
        elementBytes_ -= bytesOf(elements_[index]);
        std::string(element).swap(elements_[index]);
        elementBytes_ += bytesOf(elements_[index]);
    }

    /// From `first` up to, but without, `end`.
    void erase(std::size_t first, std::size_t end) {
        std::for_each(at(first), at(end), [this](const std::string& element) { elementBytes_ -= bytesOf(element); });
        elements_.erase(at(first), at(end));
    }

    /// Erases the elements in that range that equal `unwanted`.
    void eraseEqual(std::size_t first, std::size_t end, const std::string& unwanted) {
        const auto kept = std::remove(at(first), at(end), unwanted);
        elementBytes_ -= bytesOf(unwanted) * static_cast<std::size_t>(at(end) - kept);
        elements_.erase(kept, at(end));
    }

private:
    // The standard deque would start every list with a block of 512 bytes.
    using Elements =
        boost::container::deque<std::string, void, boost::container::deque_options_t<boost::container::block_size<4>>>;

    static constexpr std::size_t emptyBytes = 272; // the object, its index of blocks, and half a block

    static std::size_t bytesOf(const std::string& element) {
        constexpr std::size_t placeBytes = sizeof(std::string) + 6;
        return placeBytes + (element.size() > std::string().capacity() ? allocatedBytes(element.size() + 1) : 0);
    }

    Elements::iterator at(std::size_t index) { return elements_.begin() + static_cast<std::ptrdiff_t>(index); }

    Elements elements_;
    std::size_t elementBytes_ = 0;
};

} // namespace store
