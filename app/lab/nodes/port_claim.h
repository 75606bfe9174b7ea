// Reserves a free loopback TCP port. Other labs, also in other processes, skip the port for as long as the claim
// exists.
#pragma once

#include "model/base/text.h"
#include "platform/descriptor.h"

#include <cstdint>
#include <memory>

namespace lab {

class PortClaim {
public:
    PortClaim() = default;

    /// The first free port from `first` on.
    static model::Result<PortClaim> next(std::uint16_t first);
    /// The first free client port from `first` on whose bus port is free too, and that bus port.
    static model::Result<std::pair<PortClaim, PortClaim>> nextPair(std::uint16_t first);

    std::uint16_t port() const { return port_; }

private:
    static std::optional<PortClaim> take(int port);

    std::uint16_t port_ = 0;
    /// Shared by the copies of this claim, which ends with the last of them.
    std::shared_ptr<const platform::Descriptor> udpSocket_;
};

} // namespace lab
