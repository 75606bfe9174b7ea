// A string read from a collection: a view of its bytes or, if it is stored as an integer, a copy of its digits. It is
// valid until the collection changes. A `string_view` of it must not outlive the ElementView.
#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace store {

class ElementView {
public:
    ElementView() = default;
    ElementView(const std::convertible_to<std::string_view> auto& bytes)
        : viewed_(std::string_view(bytes).data()), size_(static_cast<std::uint32_t>(std::string_view(bytes).size())) {}
    explicit ElementView(std::int64_t number) {
        size_ = static_cast<std::uint32_t>(std::to_chars(digits_.begin(), digits_.end(), number).ptr - digits_.data());
    }

    std::size_t size() const { return size_; }
    std::string_view view() const { return {viewed_ != nullptr ? viewed_ : digits_.data(), size_}; }
    operator std::string_view() const { return view(); }

private:
    const char* viewed_ = nullptr;
    std::uint32_t size_ = 0;
    std::array<char, 20> digits_{};
};

} // namespace store
