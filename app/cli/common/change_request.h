// The options of the subcommands that change a cluster: apply, fix, retag, create and node.
#pragma once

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

} // namespace cli
