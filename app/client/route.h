// Which addresses a session may dial, and how it makes sure of who answered.
#pragma once

#include "model/reply.h"

#include <functional>

namespace client {

struct Route {
    model::Endpoint dial;
    /// Sent first on every new connection. Nothing else is sent until `accepts` has passed the answer.
    model::Command challenge;
    std::function<bool(const model::Reply&)> accepts;
};

/// The route to an announced address, or why it must not be dialled. Called on the I/O thread.
using Directory = std::function<model::Result<Route>(const model::Endpoint&)>;

} // namespace client
