// What the window can do to a cluster that we did not start. The connection's guard refuses all of it while the
// connection is locked. Asking the user first is up to the window.
#pragma once

#include "model/planner/proposal.h"
#include "state/changes/change_job.h"
#include "state/source/services.h"

namespace state {

class ClusterActions : public QObject {
    Q_OBJECT

public:
    explicit ClusterActions(Services services) : services_(services) {}

    /// False too for any source but an attached cluster.
    bool isUnlocked() const;
    void setUnlocked(bool isUnlocked);

    /// These only start the checks. The job lives until the next one is made.
    ChangeJob& prepareApply(const model::Proposal& proposal);
    ChangeJob& prepareFix();

    /// As a replica of the primary, if one is given.
    void addNode(const QString& address, std::optional<model::NodeId> primary);
    void removeNode(const model::NodeId& node);
    void failOver(const model::NodeId& replica);

Q_SIGNALS:
    void lockChanged();
    /// A plan has run, to its end or not.
    void applied();

private:
    void run(std::function<model::Result<>(const JobContext&, client::Session&)> work);

    Services services_;
    std::unique_ptr<ChangeJob> change_;
};

} // namespace state
