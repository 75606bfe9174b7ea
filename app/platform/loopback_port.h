// Binds a port on 127.0.0.1 without listening on it, to reserve it or to find out whether it is free.
#pragma once

#include "platform/descriptor.h"

#include <cstdint>

namespace platform {

enum class Transport { Tcp, Udp };

/// The port stays bound while the descriptor is open. The descriptor is invalid if the port is in use.
Descriptor bindLoopbackPort(Transport transport, std::uint16_t port);

} // namespace platform
