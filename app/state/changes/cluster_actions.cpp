#include "state/changes/cluster_actions.h"

#include "jobs/cluster/membership.h"

namespace state {

bool ClusterActions::isUnlocked() const {
    jobs::Attachment* attachment = services_.source.attachment();
    return attachment && !attachment->guard().isLocked();
}

void ClusterActions::setUnlocked(bool isUnlocked) {
    if (jobs::Attachment* attachment = services_.source.attachment()) {
        attachment->guard().setLocked(!isUnlocked);
        Q_EMIT lockChanged();
    }
}

ChangeJob& ClusterActions::prepareApply(const model::Proposal& proposal) {
    const jobs::PlanFile plan{services_.source.target(), model::withBaseline(proposal.before, proposal.moves)};
    change_ = std::make_unique<ChangeJob>(services_.jobs, applyChange(plan));
    connect(change_.get(), &ChangeJob::finished, this, &ClusterActions::applied);
    return *change_;
}

ChangeJob& ClusterActions::prepareFix() {
    change_ = std::make_unique<ChangeJob>(services_.jobs, fixChange(services_.source.title()));
    return *change_;
}

void ClusterActions::addNode(const QString& address, std::optional<model::NodeId> primary) {
    run([address, primary](const JobContext& job, client::Session& session) {
        return jobs::addNode(dynamic_cast<jobs::Attachment&>(job.cluster), session, address, primary, job.stop);
    });
}

void ClusterActions::removeNode(const model::NodeId& node) {
    run([node](const JobContext& job, client::Session& session) {
        return jobs::removeNode(job.cluster, session, node);
    });
}

void ClusterActions::failOver(const model::NodeId& replica) {
    run([replica](const JobContext& job, client::Session& session) {
        return jobs::failOver(job.cluster, session, replica, job.stop);
    });
}

void ClusterActions::run(std::function<model::Result<>(const JobContext&, client::Session&)> work) {
    services_.jobs.run(
        this, [work = std::move(work)](const JobContext& job) { return work(job, *job.cluster.session(job.observer)); },
        [this](const model::Result<>& result) { services_.errors.check(result); });
}

} // namespace state
