// Which addresses a session may dial, how it gets there, and how it makes sure of who answered.
#pragma once

#include "model/base/reply.h"

#include <QSslConfiguration>

#include <functional>

namespace client {

struct Tls {
    QSslConfiguration configuration;
    /// The certificate must be for one of these. The first is sent as the server's name.
    QStringList names;
};

/// Gets the path of a tunnel's local socket, or why there is none. Called on the I/O thread.
using OnTunnelSocket = std::function<void(const model::Result<QString>&)>;

struct Route {
    model::Endpoint dial;
    /// Sent on every new connection. Nothing else is sent until `accepts` has passed the answer.
    model::Command challenge;
    std::function<bool(const model::Reply&)> accepts;
    model::Note ifNotAccepted{};
    /// Sent before the challenge, unless it is empty.
    model::Command login{};
    std::optional<Tls> tls{};
    /// Asks for the local socket of a tunnel that leads to `dial`, if there is one. It must not wait.
    std::function<void(OnTunnelSocket)> tunnel{};
};

/// The route to an announced address, or why it must not be dialled. Called on the I/O thread.
using Directory = std::function<model::Result<Route>(const model::Endpoint&)>;

} // namespace client
