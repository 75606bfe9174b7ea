// Where a server listens, and the handle of a connection to or from one.
#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace wire {

struct Address {
    std::string host;
    std::uint16_t port = 0;

    std::string text() const { return host + ':' + std::to_string(port); }
    auto operator<=>(const Address&) const = default;
};

/// Whether `host` is a numeric IPv4 or IPv6 address.
bool isIpAddress(std::string_view host);

enum class ConnectionId : std::uint64_t {};

} // namespace wire
