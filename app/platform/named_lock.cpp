#include "platform/named_lock.h"

#include <QString>

#include <sys/socket.h>
#include <sys/un.h>

#include <cerrno>

namespace platform {

wire::Result<Descriptor> tryNamedLock(std::string_view name) {
    // A socket name that starts with a zero byte is in Linux's abstract namespace, which has no files or permissions.
    sockaddr_un address{AF_UNIX, {}};
    name.copy(&address.sun_path[1], sizeof address.sun_path - 1);
    Descriptor socket(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0));
    if (socket.isValid() && ::bind(socket.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
        return socket;
    }
    if (errno == EADDRINUSE) {
        return Descriptor();
    }
    return wire::Failure{qt_error_string().toStdString()};
}

} // namespace platform
