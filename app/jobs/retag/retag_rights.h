// Finds out, changing nothing, whether the account may send all that a step of a retag needs.
#pragma once

#include "jobs/retag/retag.h"
#include "jobs/retag/retag_session.h"

namespace jobs {

/// `types` are those of the old keys, and `example` is one of them. A failure names every missing command.
model::Result<> checkRetagRights(client::Session& session, const model::Snapshot& cluster, const RetagRequest& request,
                                 const std::set<std::string>& types, const std::optional<OldKey>& example);

} // namespace jobs
