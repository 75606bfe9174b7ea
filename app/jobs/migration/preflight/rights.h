// Finds out, changing nothing, whether the account may send all that a move and its safety checks need.
#pragma once

#include "client/session.h"
#include "model/planner/plan.h"

namespace jobs {

/// Checks the source and the target of each move, and their replicas, which may have to finish it. A failure names
/// every missing right. `alsoTry` are further commands that must be harmless.
model::Result<> checkRights(client::Session& session, const model::Snapshot& now, const model::Plan& plan,
                            const model::Commands& alsoTry = {});

model::Result<> checkTakesWrites(client::Session& session, const model::Member& node);

} // namespace jobs
