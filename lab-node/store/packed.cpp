#include "store/packed.h"

#include "wire/text.h"

#include <bit>

namespace store {
namespace {

constexpr unsigned bitsPerByte = 7;
constexpr std::uint64_t continuationBit = 1U << bitsPerByte;

/// A string as it is stored. The lowest bit of `head` marks an integer, and the next one is then its sign.
struct Item {
    std::uint64_t head;
    std::string_view bytes;

    static Item of(std::string_view string) {
        constexpr std::size_t maxIntegerLength = 20;
        constexpr std::int64_t bound = std::int64_t{1} << 62;
        const auto number = string.size() <= maxIntegerLength ? wire::parseInteger(string) : std::nullopt;
        if (!number || *number < -bound || *number >= bound) {
            return {string.size() << 1U, string};
        }
        return {static_cast<std::uint64_t>(*number < 0 ? ~*number << 2 | 3 : *number << 2 | 1), {}};
    }

    /// Moves `position` on to the next item.
    static Item take(Packed::Position& position) {
        std::uint64_t head = static_cast<unsigned char>(*position++);
        if (head >= continuationBit) {
            head -= continuationBit;
            for (std::uint64_t shift = bitsPerByte, byte = continuationBit; byte >= continuationBit;
                 shift += bitsPerByte) {
                byte = static_cast<unsigned char>(*position++);
                head |= byte % continuationBit << shift;
            }
        }
        const std::string_view bytes(position, (head & 1U) != 0 ? 0 : head >> 1U);
        position += bytes.size();
        return {head, bytes};
    }

    std::size_t sizeBytes() const { return (std::bit_width(head | 1U) + bitsPerByte - 1) / bitsPerByte + bytes.size(); }

    char* write(char* out) const {
        std::uint64_t rest = head;
        for (; rest >= continuationBit; rest >>= bitsPerByte) {
            *out++ = static_cast<char>(rest | continuationBit);
        }
        *out++ = static_cast<char>(rest);
        return std::ranges::copy(bytes, out).out;
    }

    ElementView text() const {
        if ((head & 1U) == 0) {
            return ElementView(bytes);
        }
        const auto magnitude = static_cast<std::int64_t>(head >> 2U);
        return ElementView((head & 2U) != 0 ? ~magnitude : magnitude);
    }

    bool operator==(const Item&) const = default;
};

} // namespace

ElementView Packed::read(Position position) {
    return Item::take(position).text();
}

Packed::Position Packed::skip(Position position, std::size_t count) {
    for (; count > 0; --count) {
        Item::take(position);
    }
    return position;
}

Packed::Position Packed::find(std::string_view wanted, std::size_t stride) const {
    const Item item = Item::of(wanted);
    for (Position next = begin(), last = end(); next != last; next = skip(next, stride - 1)) {
        const Position position = next;
        if (Item::take(next) == item) {
            return position;
        }
    }
    return nullptr;
}

std::vector<Packed::Position> Packed::positions(std::size_t stride) const {
    std::vector<Position> found(size() / stride);
    Position next = begin();
    for (Position& position : found) {
        position = next;
        next = skip(next, stride);
    }
    return found;
}

Packed::Position Packed::replace(Position first, std::size_t count, std::initializer_list<std::string_view> strings) {
    std::size_t gapBytes = 0;
    for (const std::string_view string : strings) {
        gapBytes += Item::of(string).sizeBytes();
    }
    char* out = block_.replace({first, skip(first, count)}, gapBytes, size() - count + strings.size());
    for (const std::string_view string : strings) {
        out = Item::of(string).write(out);
    }
    return out;
}

bool Packed::hasRoomFor(const Packed& other) const {
    // The count bounds the time of a search, and the size bounds the time of a change.
    constexpr std::size_t maxStrings = 128;
    constexpr std::size_t maxBytes = 8192;
    return size() + other.size() <= maxStrings && block_.bytes().size() + other.block_.bytes().size() <= maxBytes;
}

void Packed::insert(std::size_t index, const Packed& other) {
    const std::string_view bytes = other.block_.bytes();
    std::ranges::copy(bytes, block_.replace({at(index), 0}, bytes.size(), size() + other.size()));
}

Packed Packed::splitOff(std::size_t first) {
    const std::string_view bytes(at(first), end());
    Packed tail;
    std::ranges::copy(bytes, tail.block_.replace({}, bytes.size(), size() - first));
    block_.replace(bytes, 0, first);
    return tail;
}

} // namespace store
