// slotlab apply, which runs a plan, and slotlab fix, which closes open slots or runs the remedy of a finding.
#pragma once

#include "cli/common/change_request.h"
#include "cli/common/exit_status.h"
#include "cli/common/source.h"

namespace cli {

CommandResult runApply(const Request& request, const ChangeRequest& options);
CommandResult runFix(const Request& request, const ChangeRequest& options);

} // namespace cli
