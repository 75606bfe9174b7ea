// Delivers commands as a cluster client does: pipelined to each node, and following MOVED and ASK.
#pragma once

#include "client/session.h"

namespace jobs {

struct AddressedCommand {
    model::Endpoint to;
    model::Command command;
};

/// Sees each command sent and its reply, the redirects and ASKING among them, in order.
using Trace = std::function<void(const model::Endpoint&, const model::Command&, const model::Reply&)>;

/// The last reply to each command.
model::Replies deliver(client::Session& session, std::vector<AddressedCommand> commands, const Trace& trace);

} // namespace jobs
