// What a lesson may say. It comes from anyone, so it gets an allow-list of commands, and no address but its own nodes'.
#pragma once

#include "model/base/command.h"

namespace lessons {

model::Result<int> wholeNumber(const QString& text, int least, int most);

/// One command that stays within the lab. `$A` stands for that node's id, and `$A.port` for its port.
model::Result<model::Command> commandIn(const QString& line);

} // namespace lessons
