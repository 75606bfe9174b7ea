// A Redis command as a list of byte strings, and its conversion to and from a line in redis-cli's syntax.
#pragma once

#include "model/base/text.h"

#include <string>
#include <vector>

namespace model {

using Command = std::vector<std::string>;
using Commands = std::vector<Command>;

/// One command for each line that is not blank. A failure names the line.
Result<Commands> parseCommands(const QString& lines);

/// The word at `index` in lower case, or "" if the command is shorter.
std::string wordAt(const Command& command, std::size_t index);

/// A line that parses back to the same command.
QString toLine(const Command& command);
/// For transcripts: long words and long commands are cut short, and passwords are masked.
QString displayCommand(const Command& command);
bool holdsPassword(const Command& command);

} // namespace model
