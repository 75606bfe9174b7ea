// slotlab fix --finding, create and node: each shows a procedure, asks, and runs it.
#pragma once

#include "cli/common/change_request.h"
#include "cli/common/exit_status.h"
#include "cli/common/source.h"

namespace cli {

struct NodeRequest {
    /// add, replicate, promote, retire, ready or restart.
    std::string verb;
    /// Members, or the addresses of new nodes.
    QStringList nodes;
    QString primary;
    int replicasEach = 1;
};

CommandResult runRemedy(const Request& request, const ChangeRequest& options);
CommandResult runCreate(Request request, const NodeRequest& nodes, const ChangeRequest& options);
CommandResult runNode(const Request& request, const NodeRequest& nodes, const ChangeRequest& options);

} // namespace cli
