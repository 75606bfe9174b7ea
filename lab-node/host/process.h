// Runs one node in this process, with real sockets, files and time.
#pragma once

#include "server/settings.h"

namespace host {

/// Returns when the node has shut down, or with the reason why it could not start or go on.
wire::Result<> runNode(const server::Settings& settings);

/// One line on standard output, with the time, flushed at once.
void log(std::string_view line);

} // namespace host
