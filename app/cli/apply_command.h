// slotlab apply and fix, and the options of every subcommand that changes a cluster.
#pragma once

#include "cli/common/exit_status.h"
#include "cli/common/source.h"
#include "jobs/migration/migration.h"

namespace cli {

struct ChangeRequest {
    QString plan;
    /// Overrides the address in the plan.
    QString address;
    QString journal;
    QString reverse;
    /// The code of the finding to fix.
    QString finding;
    /// The new addresses of nodes that have moved.
    QStringList movedNodes;
    bool acceptsLoss = false;
    bool isConfirmed = false;
    bool isDryRun = false;
    bool allowsStall = false;
    bool skipsBackups = false;
    bool rollsBack = false;
    std::optional<int> nodeTimeoutMs;
    jobs::Method method = jobs::Method::Auto;
    int latencyBudgetMs = jobs::MigrationControl::defaultLatencyBudget.count();
};

CommandResult runApply(const Request& request, const ChangeRequest& options);
CommandResult runFix(const Request& request, const ChangeRequest& options);

} // namespace cli
