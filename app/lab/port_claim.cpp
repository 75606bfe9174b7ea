#include "lab/port_claim.h"

#include "lab/options.h"

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace lab {
namespace {

/// A socket bound to the port on loopback, closed with the last copy; null if the port is taken.
std::shared_ptr<const int> bindLoopback(int type, int port) {
    std::shared_ptr<const int> socket(new int(::socket(AF_INET, type | SOCK_CLOEXEC, 0)), [](const int* descriptor) {
        ::close(*descriptor);
        delete descriptor;
    });
    // As a server would, so that the lingering connections of an earlier lab do not count as use.
    const int reuse = type == SOCK_STREAM ? 1 : 0;
    ::setsockopt(*socket, SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<std::uint16_t>(port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    return ::bind(*socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 ? socket : nullptr;
}

wire::Failure noneFree(std::uint16_t first) {
    return model::fail(Tr::tr("No port from %1 up is free. Choose a lower one with --port.").arg(first));
}

} // namespace

std::optional<PortClaim> PortClaim::take(int port) {
    // The TCP port has to stay free for the node, so the claim is the UDP port of the same number. It covers the
    // time before the node listens and while it is dead, and the kernel releases it however the app ends.
    PortClaim claim;
    claim.port_ = static_cast<std::uint16_t>(port);
    claim.token_ = bindLoopback(SOCK_DGRAM, port);
    return claim.token_ && bindLoopback(SOCK_STREAM, port) ? std::optional(claim) : std::nullopt;
}

model::Result<PortClaim> PortClaim::next(std::uint16_t first) {
    for (int port = first; port <= highestPort; ++port) {
        if (const auto claim = take(port)) {
            return *claim;
        }
    }
    return noneFree(first);
}

model::Result<std::pair<PortClaim, PortClaim>> PortClaim::nextPair(std::uint16_t first) {
    for (int port = first; port <= highestPort; ++port) {
        const auto client = take(port);
        if (const auto bus = client ? take(port + busPortOffset) : std::nullopt) {
            return std::pair(*client, *bus);
        }
    }
    return noneFree(first);
}

} // namespace lab
