// The CRC-64 that ends RDB files and DUMP payloads, which uses Jones's polynomial.
#pragma once

#include <cstdint>
#include <string_view>

namespace wire {

/// To go on from earlier bytes, pass their checksum as `soFar`.
std::uint64_t crc64(std::string_view bytes, std::uint64_t soFar = 0);

} // namespace wire
