#include "platform/loopback_port.h"

#include <netinet/in.h>
#include <sys/socket.h>

namespace platform {

Descriptor bindLoopbackPort(Transport transport, std::uint16_t port) {
    const bool isTcp = transport == Transport::Tcp;
    Descriptor socket(::socket(AF_INET, (isTcp ? SOCK_STREAM : SOCK_DGRAM) | SOCK_CLOEXEC, 0));
    // A server sets SO_REUSEADDR, so old connections in TIME_WAIT must not count as use of a TCP port. On UDP the
    // option would let two sockets share the port.
    const int reuse = isTcp ? 1 : 0;
    ::setsockopt(socket.number(), SOL_SOCKET, SO_REUSEADDR, &reuse, sizeof reuse);
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(port);
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (::bind(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
        return {};
    }
    return socket;
}

} // namespace platform
