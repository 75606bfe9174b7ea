// Finds out, changing nothing, whether the account may send the commands of a procedure.
#pragma once

#include "jobs/procedures/node_access.h"
#include "jobs/procedures/procedure.h"

namespace jobs {

/// A failure names every command that one node refuses.
model::Result<> checkProcedureRights(const Procedure& procedure, NodeAccess& access);

} // namespace jobs
