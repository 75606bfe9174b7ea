// Takes a client's bytes through parsing, admission and execution to its replies.
#pragma once

#include "server/core.h"

namespace server {

/// Runs the client's complete requests, old input first, until one must wait. The client may be gone afterwards.
void serve(Core& core, Client& client, std::string_view bytes);

/// Runs a command that has been admitted.
void execute(Core& core, Client& client, const Command& command, wire::Arguments arguments,
             std::optional<wire::Slot> slot);

} // namespace server
