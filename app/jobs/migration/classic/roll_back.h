// Returns half-moved slots to their source, with every key that had reached the target.
#pragma once

#include "jobs/migration/context.h"

namespace jobs {

/// `move` is the one that is to be undone.
model::Result<> rollBack(MigrationContext& context, const model::Move& move);

} // namespace jobs
