// Decides which moves of a plan go side by side and by which method, and runs them.
#pragma once

#include "jobs/migration/context.h"

namespace jobs {

/// Leaves out what the context's snapshot shows to be done, and stops at the first move that fails.
model::Result<> runMoves(MigrationContext& context, const model::Plan& plan);

} // namespace jobs
