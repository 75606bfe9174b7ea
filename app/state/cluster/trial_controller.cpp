#include "state/cluster/trial_controller.h"

#include "lab/clients/trial.h"

namespace state {

using model::Trial;

TrialController::TrialController(Services services) : services_(services) {
    connect(&services.source, &SourceController::opening, this, [this] {
        running_.reset();
        Q_EMIT changed();
    });
    connect(&services.source, &SourceController::opened, this, &TrialController::resetNodeTimeout);
    resetNodeTimeout();
}

void TrialController::resetNodeTimeout() {
    lab::Lab* lab = services_.source.lab();
    form.nodeTimeoutMs = static_cast<int>((lab ? lab->supervisor().nodeTimeout() : lab::defaultNodeTimeout).count());
    Q_EMIT changed();
}

QStringList TrialController::victims() const {
    QStringList names;
    if (const lab::Lab* lab = services_.source.lab()) {
        const model::SnapshotPtr snapshot = lab->snapshot();
        std::ranges::transform(snapshot->voters(), std::back_inserter(names), &model::Node::name);
    }
    return names;
}

model::TrialPlan TrialController::plan() const {
    const model::SnapshotPtr snapshot = services_.source.lab()->snapshot();
    const auto voters = snapshot->voters();
    const auto victim = static_cast<std::size_t>(form.victim);
    return {static_cast<model::TrialPlan::Fault>(form.fault),
            victim < voters.size() ? voters[victim]->slots.front().first : model::Slot(),
            form.waits,
            form.needsReplica,
            form.needsFullCoverage,
            std::chrono::milliseconds(form.nodeTimeoutMs)};
}

void TrialController::start() {
    if (running_ || !services_.source.lab()) {
        return;
    }
    services_.player.goLive();
    if (latest_) {
        previous_ = std::exchange(latest_, std::nullopt);
    }
    const auto work = [this, plan = plan()](const JobContext& job) {
        const auto onProgress = [&](const Trial& trial) { job.post([this, trial] { follow(trial); }); };
        return lab::runTrial(job.lab(), plan, job.stop, job.observer, onProgress);
    };
    running_ = services_.jobs.run(this, work, [this](const model::Result<Trial>& trial) {
        latest_ = services_.errors.check(trial) ? std::optional(*trial) : std::nullopt;
        if (latest_) {
            latest_->takeOutagesFrom(services_.player.recording());
        }
        running_.reset();
        Q_EMIT changed();
    });
    Q_EMIT changed();
}

void TrialController::stop() {
    if (running_) {
        running_->request_stop();
    }
}

void TrialController::follow(const Trial& trial) {
    if (!running_ && latest_ && latest_->began != trial.began) {
        previous_ = latest_;
    }
    latest_ = trial;
    latest_->takeOutagesFrom(services_.player.recording());
    Q_EMIT changed();
}

} // namespace state
