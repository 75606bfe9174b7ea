#include "wire/packed.h"

#include "wire/byte_reader.h"

#include <array>

namespace wire {
namespace {

constexpr std::uint8_t listpackEnd = 0xff;

std::string readListpackElement(ByteReader& in, std::uint8_t first) {
    if (first < 0x80) {
        return std::to_string(first);
    }
    if (first < 0xc0) {
        return std::string(in.take(first & 0x3fU));
    }
    if (first < 0xe0) {
        const int thirteenBits = (first & 0x1f) << 8 | in.byte();
        return std::to_string(thirteenBits < 4096 ? thirteenBits : thirteenBits - 8192);
    }
    if (first < 0xf0) {
        return std::string(in.take((first & 0x0fU) << 8 | in.byte()));
    }
    if (first == 0xf0) {
        return std::string(in.take(static_cast<std::uint32_t>(in.littleEndian(4))));
    }
    constexpr std::array<std::size_t, 4> integerBytes{2, 3, 4, 8};
    if (first <= 0xf4) {
        return std::to_string(in.littleEndian(integerBytes[first - 0xf1U]));
    }
    in.fail("has an unknown listpack encoding");
    return {};
}

/// Each element is followed by its own size, seven bits to a byte, for those who walk backwards.
std::size_t backLinkBytes(std::size_t elementBytes) {
    constexpr std::array<std::size_t, 4> thresholds{128, 16383, 2097151, 268435455};
    return 1 + static_cast<std::size_t>(std::ranges::upper_bound(thresholds, elementBytes) - thresholds.begin());
}

} // namespace

Result<std::vector<std::string>> decodeIntset(std::string_view bytes) {
    ByteReader in(bytes);
    const auto width = static_cast<std::size_t>(in.littleEndian(4));
    const auto count = static_cast<std::uint32_t>(in.littleEndian(4));
    if (!in.good() || (width != 2 && width != 4 && width != 8) || bytes.size() != in.position() + width * count) {
        return Failure{"has a malformed intset"};
    }
    std::vector<std::string> elements;
    while (!in.atEnd()) {
        elements.push_back(std::to_string(in.littleEndian(width)));
    }
    return elements;
}

Result<std::vector<std::string>> decodeListpack(std::string_view bytes) {
    ByteReader in(bytes);
    const auto totalBytes = static_cast<std::uint32_t>(in.littleEndian(4));
    in.take(2); // the count, which saturates
    std::vector<std::string> elements;
    for (std::uint8_t first = in.byte(); in.good() && first != listpackEnd; first = in.byte()) {
        const std::size_t start = in.position() - 1;
        elements.push_back(readListpackElement(in, first));
        in.take(backLinkBytes(in.position() - start));
    }
    if (!in.good() || !in.atEnd() || totalBytes != bytes.size()) {
        return Failure{"has a malformed listpack"};
    }
    return elements;
}

} // namespace wire
