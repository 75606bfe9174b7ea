// A plan that has passed its checks, in words and in commands, for the user to approve.
#pragma once

#include "jobs/migration/preflight/preflight.h"

namespace jobs {

/// What will happen, a line for each move.
QStringList describe(const PreflightResult& checked);
/// The commands, each after its node's address, with a stand-in for the keys.
QStringList commandsOf(const PreflightResult& checked, const model::Command& login);

} // namespace jobs
