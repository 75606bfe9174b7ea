// Runs trials, in which clients write through a fault, and keeps the latest two to be compared.
#pragma once

#include "model/teaching/trial.h"
#include "state/source/services.h"

namespace state {

class TrialController : public QObject {
    Q_OBJECT

public:
    /// What the user has chosen for the next trial.
    struct Form {
        /// A model::TrialPlan::Fault.
        int fault = 0;
        /// An index into `victims`, so that after a failover the choice is still the same shard.
        int victim = 0;
        int nodeTimeoutMs = 0;
        bool waits = false;
        bool needsReplica = false;
        bool needsFullCoverage = true;
    };

    explicit TrialController(Services services);

    Form form;

    /// The names of the primaries that the fault can hit.
    QStringList victims() const;
    bool isRunning() const { return running_.has_value(); }
    const std::optional<model::Trial>& latest() const { return latest_; }
    const std::optional<model::Trial>& previous() const { return previous_; }

    void start();
    void stop();
    /// Takes the progress of a trial that a lesson runs.
    void follow(const model::Trial& trial);

Q_SIGNALS:
    void changed();

private:
    model::TrialPlan plan() const;
    void resetNodeTimeout();

    Services services_;
    std::optional<model::Trial> latest_;
    std::optional<model::Trial> previous_;
    std::optional<std::stop_source> running_;
};

} // namespace state
