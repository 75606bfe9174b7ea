// The changes of slots that the window can make to a cluster that we did not start: how each is checked, and run.
#pragma once

#include "jobs/migration/migration.h"
#include "jobs/migration/plan_file.h"
#include "state/source/live_cluster.h"

namespace state {

struct Change {
    struct Preview {
        QStringList lines;
        QStringList warnings;
        QStringList commands{};
        bool hasWork = true;
        /// Writes the plan that undoes it, where there is one.
        std::function<model::Result<>(const QString& path)> saveReverse{};
        bool hasLargeKeys = false;
    };

    QString title;
    QString verb;
    /// The ways to make the change, of which the user picks one, and what that choice is called.
    QString choiceName;
    QStringList choices;
    /// Both run off the window's thread, and get the index of the choice. The first changes nothing, and the second
    /// gives what was done.
    std::function<model::Result<Preview>(const JobContext&, jobs::MigrationControl, int)> check;
    std::function<model::Result<QString>(const JobContext&, jobs::MigrationControl, int)> run;
};

/// The plan is saved with its journal, so that `slotlab apply` can finish it if the window is killed.
Change applyChange(const jobs::PlanFile& plan);
/// Closes the open slots. `cluster` is its name for the title.
Change fixChange(const QString& cluster);

} // namespace state
