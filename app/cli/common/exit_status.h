// The exit statuses of slotlab, and what a subcommand returns.
#pragma once

#include "wire/result.h"

namespace cli {

inline constexpr int exitSuccess = 0;
/// The command did its work, and found something that needs attention.
inline constexpr int exitProblemsFound = 1;
/// The command could not do its work.
inline constexpr int exitFailure = 2;

/// An exit status, or a failure. main.cpp prints a failure on standard error, and exits with `exitFailure`.
using CommandResult = wire::Result<int>;

} // namespace cli
