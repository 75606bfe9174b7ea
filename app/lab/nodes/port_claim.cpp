#include "lab/nodes/port_claim.h"

#include "lab/options.h"
#include "platform/loopback_port.h"

namespace lab {
namespace {

wire::Failure noFreePort(std::uint16_t first) {
    return model::fail(Tr::tr("No port from %1 up is free. Choose a lower one with --port.").arg(first));
}

} // namespace

std::optional<PortClaim> PortClaim::take(int port) {
    // The TCP port has to stay free for the node, so the claim is the UDP port of the same number. It covers the
    // time before the node listens and while it is dead, and the kernel releases it however the app ends.
    PortClaim claim;
    claim.port_ = static_cast<std::uint16_t>(port);
    platform::Descriptor udpSocket = platform::bindLoopbackPort(platform::Transport::Udp, claim.port_);
    if (!udpSocket.isValid() || !platform::bindLoopbackPort(platform::Transport::Tcp, claim.port_).isValid()) {
        return std::nullopt;
    }
    claim.udpSocket_ = std::make_shared<const platform::Descriptor>(std::move(udpSocket));
    return claim;
}

model::Result<PortClaim> PortClaim::next(std::uint16_t first) {
    for (int port = first; port <= maxClientPort; ++port) {
        if (const auto claim = take(port)) {
            return *claim;
        }
    }
    return noFreePort(first);
}

model::Result<std::pair<PortClaim, PortClaim>> PortClaim::nextPair(std::uint16_t first) {
    for (int port = first; port <= maxClientPort; ++port) {
        const auto client = take(port);
        if (const auto bus = client ? take(port + busPortOffset) : std::nullopt) {
            return std::pair(*client, *bus);
        }
    }
    return noFreePort(first);
}

} // namespace lab
