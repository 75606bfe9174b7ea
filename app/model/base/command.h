// A command as words of bytes, and its form as a line that redis-cli would take.
#pragma once

#include "model/base/text.h"

#include <string>
#include <vector>

namespace model {

using Command = std::vector<std::string>;
using Commands = std::vector<Command>;

/// One command for each line that is not blank. A failure names the line.
Result<Commands> parseCommands(const QString& lines);

/// The word in lower case, or "" past the end.
std::string wordAt(const Command& command, std::size_t index);

/// A line that parses back to the same command.
QString toLine(const Command& command);
/// For transcripts: long words and long commands are cut short, and passwords are masked.
QString displayCommand(const Command& command);
bool holdsPassword(const Command& command);

} // namespace model
