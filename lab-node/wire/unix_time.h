// Time as the protocols count it: milliseconds since 1970.
#pragma once

#include <chrono>
#include <cstdint>

namespace wire {

using Duration = std::chrono::milliseconds;
using Time = std::chrono::sys_time<Duration>;

/// Time zero, which the protocols use for an event that has not happened.
inline constexpr Time never{};

constexpr std::int64_t unixMs(Time time) {
    return time.time_since_epoch().count();
}

constexpr std::int64_t wholeSeconds(Duration duration) {
    return std::chrono::duration_cast<std::chrono::seconds>(duration).count();
}

} // namespace wire
