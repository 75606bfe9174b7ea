// Validates the commands and numbers in a lesson. A lesson file can come from anyone, so it may send only the commands
// on an allowlist, and name no address except those of its own nodes.
#pragma once

#include "model/base/command.h"

namespace lessons {

model::Result<int> wholeNumber(const QString& text, int min, int max);

/// Parses one command, and fails unless it is allowed. `$A` stands for that node's id, and `$A.port` for its port.
model::Result<model::Command> parseAllowedCommand(const QString& line);

} // namespace lessons
