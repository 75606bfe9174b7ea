#include "wire/crc64.h"

#include <array>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace wire {
namespace {

/// Multiplies by x to the `exponent`, modulo the polynomial. The bits are reflected: the highest is the coefficient of
/// 1, and the lowest that of x to the 63rd.
constexpr std::uint64_t timesPowerOfX(std::uint64_t value, std::size_t exponent) {
    constexpr std::uint64_t polynomial = 0x95ac9329ac4bc9b5;
    for (; exponent > 0; --exponent) {
        value = value >> 1 ^ (value & 1) * polynomial;
    }
    return value;
}

/// What a byte adds to the checksum, by the number of bytes that follow it.
constexpr auto tables = [] {
    std::array<std::array<std::uint64_t, 256>, 8> made{};
    for (std::size_t following = 0; following < made.size(); ++following) {
        for (std::size_t byte = 0; byte < 256; ++byte) {
            made[following][byte] = timesPowerOfX(following == 0 ? byte : made[following - 1][byte], 8);
        }
    }
    return made;
}();

std::uint64_t byTable(std::string_view bytes, std::uint64_t crc) {
    for (; bytes.size() >= 8; bytes.remove_prefix(8)) {
        std::uint64_t next = 0;
#pragma GCC unroll 8
        for (std::size_t index = 0; index < 8; ++index) {
            next ^= tables[7 - index][(crc >> 8 * index ^ static_cast<std::uint8_t>(bytes[index])) & 0xff];
        }
        crc = next;
    }
    for (const char byte : bytes) {
        crc = crc >> 8 ^ tables[0][(crc ^ static_cast<std::uint8_t>(byte)) & 0xff];
    }
    return crc;
}

#ifdef __x86_64__
constexpr std::size_t laneCount = 4;
constexpr std::size_t blockBytes = laneCount * sizeof(__m128i);

/// Folds each block into the next, which keeps the remainder, until one block is left for the tables.
[[gnu::target("pclmul")]] std::uint64_t byFolding(std::string_view bytes, std::uint64_t crc) {
    // A product of reflected factors comes out one place too far, which the exponents make up for.
    constexpr std::uint64_t one = std::uint64_t{1} << 63;
    constexpr auto earlierHalf = static_cast<long long>(timesPowerOfX(one, 8 * blockBytes + 63));
    constexpr auto laterHalf = static_cast<long long>(timesPowerOfX(one, 8 * blockBytes - 1));
    const __m128i factors = _mm_set_epi64x(laterHalf, earlierHalf);
    const auto load = [&bytes](std::size_t lane) {
        return _mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes.data()) + lane);
    };

    __m128i lanes[laneCount] = {load(0) ^ _mm_set_epi64x(0, static_cast<long long>(crc)), load(1), load(2), load(3)};
    for (bytes.remove_prefix(blockBytes); bytes.size() >= blockBytes; bytes.remove_prefix(blockBytes)) {
#pragma GCC unroll 4
        for (std::size_t lane = 0; lane < laneCount; ++lane) {
            lanes[lane] = _mm_clmulepi64_si128(lanes[lane], factors, 0x00) ^
                          _mm_clmulepi64_si128(lanes[lane], factors, 0x11) ^ load(lane);
        }
    }
    return byTable(bytes, byTable({reinterpret_cast<const char*>(lanes), blockBytes}, 0));
}
#endif

} // namespace

std::uint64_t crc64(std::string_view bytes, std::uint64_t previousCrc) {
#ifdef __x86_64__
    if (bytes.size() >= 2 * blockBytes && __builtin_cpu_supports("pclmul")) {
        return byFolding(bytes, previousCrc);
    }
#endif
    return byTable(bytes, previousCrc);
}

} // namespace wire
