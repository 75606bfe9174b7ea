#include "store/integer_set.h"

#include <algorithm>
#include <bit>
#include <ranges>

namespace store {
namespace {

std::size_t bytesNeededBy(std::int64_t number) {
    return std::bit_width(static_cast<std::uint64_t>(number < 0 ? ~number : number)) / 8 + 1;
}

/// The highest byte comes first, since it has the sign.
char* write(std::int64_t number, std::size_t widthBytes, char* out) {
    while (widthBytes > 0) {
        *out++ = static_cast<char>(number >> (8 * --widthBytes));
    }
    return out;
}

} // namespace

std::int64_t IntegerSet::read(Position position) const {
    std::int64_t number = static_cast<signed char>(*position) < 0 ? -1 : 0;
    for (const char byte : std::string_view(position, widthBytes())) {
        number = number << 8 | static_cast<unsigned char>(byte);
    }
    return number;
}

IntegerSet::Position IntegerSet::find(std::int64_t number) const {
    const std::size_t index = countBelow(number);
    return index < size() && read(at(index)) == number ? at(index) : nullptr;
}

std::vector<IntegerSet::Position> IntegerSet::positions() const {
    std::vector<Position> found(size());
    for (std::size_t index = 0; index < found.size(); ++index) {
        found[index] = at(index);
    }
    return found;
}

void IntegerSet::insert(std::int64_t number) {
    const std::size_t width = std::max(widthBytes(), bytesNeededBy(number));
    if (size() > 0 && width > widthBytes()) {
        widen(width);
    }
    write(number, width, block_.replace({at(countBelow(number)), 0}, width, size() + 1));
}

std::size_t IntegerSet::countBelow(std::int64_t number) const {
    const auto indexes = std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(size()));
    const auto found =
        std::ranges::partition_point(indexes, [&](std::size_t index) { return read(at(index)) < number; });
    return static_cast<std::size_t>(found - indexes.begin());
}

void IntegerSet::widen(std::size_t newWidthBytes) {
    Block wider;
    char* out = wider.replace({}, size() * newWidthBytes, size());
    for (const Position position : positions()) {
        out = write(read(position), newWidthBytes, out);
    }
    block_ = std::move(wider);
}

} // namespace store
