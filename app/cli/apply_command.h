// slotlab apply and fix: the only two subcommands that change a cluster that we did not start.
#pragma once

#include "cli/exit_status.h"
#include "cli/source.h"
#include "jobs/migration/migration.h"

namespace cli {

struct ApplyRequest {
    QString plan;
    /// Overrides the address in the plan.
    QString address;
    QString journal;
    QString reverse;
    bool isConfirmed = false;
    bool isDryRun = false;
    bool allowsStall = false;
    bool skipsBackups = false;
    bool rollsBack = false;
    std::optional<int> nodeTimeoutMs;
    jobs::Method method = jobs::Method::Auto;
    int latencyBudgetMs = jobs::MigrationControl::defaultLatencyBudget.count();
};

CommandResult runApply(const Request& request, const ApplyRequest& options);
CommandResult runFix(const Request& request, const ApplyRequest& options);

} // namespace cli
