#include "wire/packed.h"

#include "wire/byte_reader.h"

#include <array>

namespace wire {
namespace {

constexpr std::uint8_t endMark = 0xff;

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

/// Each element is followed by its own size, seven bits to a byte, so that Redis can walk a listpack backwards.
std::size_t backLinkBytes(std::size_t elementBytes) {
    constexpr std::array<std::size_t, 4> thresholds{128, 16383, 2097151, 268435455};
    return 1 + static_cast<std::size_t>(std::ranges::upper_bound(thresholds, elementBytes) - thresholds.begin());
}

std::string readZiplistElement(ByteReader& in) {
    const std::uint8_t first = in.byte();
    if (first < 0x40) {
        return std::string(in.take(first));
    }
    if (first < 0x80) {
        return std::string(in.take((first & 0x3fU) << 8 | in.byte()));
    }
    if (first < 0xc0) {
        return std::string(in.take(in.bigEndian(4)));
    }
    if (first > 0xf0 && first < 0xfe) {
        return std::to_string(first - 0xf1);
    }
    constexpr auto integerBytes =
        std::to_array<std::pair<std::uint8_t, std::size_t>>({{0xfe, 1}, {0xc0, 2}, {0xf0, 3}, {0xd0, 4}, {0xe0, 8}});
    for (const auto& [encoding, size] : integerBytes) {
        if (first == encoding) {
            return std::to_string(in.littleEndian(size));
        }
    }
    in.fail("has an unknown ziplist encoding");
    return {};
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
    for (std::uint8_t first = in.byte(); in.good() && first != endMark; first = in.byte()) {
        const std::size_t start = in.position() - 1;
        elements.push_back(readListpackElement(in, first));
        in.take(backLinkBytes(in.position() - start));
    }
    if (!in.good() || !in.atEnd() || totalBytes != bytes.size()) {
        return Failure{"has a malformed listpack"};
    }
    return elements;
}

Result<std::vector<std::string>> decodeZiplist(std::string_view bytes) {
    constexpr std::uint8_t longBackLink = 0xfe;
    ByteReader in(bytes);
    const auto totalBytes = static_cast<std::uint32_t>(in.littleEndian(4));
    in.take(6); // where the last element is, and the count
    std::vector<std::string> elements;
    for (std::uint8_t backLink = in.byte(); in.good() && backLink != endMark; backLink = in.byte()) {
        in.take(backLink == longBackLink ? 4 : 0);
        elements.push_back(readZiplistElement(in));
    }
    if (!in.good() || !in.atEnd() || totalBytes != bytes.size()) {
        return Failure{"has a malformed ziplist"};
    }
    return elements;
}

} // namespace wire
