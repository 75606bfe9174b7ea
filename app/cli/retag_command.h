// slotlab retag: shows how keys would spread under new names, copies them there, and deletes the old ones.
#pragma once

#include "cli/common/change_request.h"
#include "cli/common/exit_status.h"
#include "cli/common/source.h"

namespace cli {

struct RetagArguments {
    /// In pairs.
    QStringList from;
    QStringList to;
    bool copies = false;
    bool deletes = false;
    bool copiesDeletions = false;
};

CommandResult runRetag(const Request& request, const RetagArguments& arguments, const ChangeRequest& options);

} // namespace cli
