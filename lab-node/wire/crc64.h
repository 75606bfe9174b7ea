// The CRC-64 that ends RDB files and DUMP payloads, which uses Jones's polynomial.
#pragma once

#include <cstdint>
#include <string_view>

namespace wire {

/// To continue a checksum over more bytes, pass the result so far as `previousCrc`.
std::uint64_t crc64(std::string_view bytes, std::uint64_t previousCrc = 0);

} // namespace wire
