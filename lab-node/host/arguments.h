// Reads settings the way redis-server does: from an optional file, and then from `--name value ...` arguments.
#pragma once

#include "server/settings.h"

namespace host {

/// `arguments` leaves out the program's name. A failure names the setting, and never shows its value.
wire::Result<server::Settings> readSettings(std::span<const std::string> arguments);

} // namespace host
