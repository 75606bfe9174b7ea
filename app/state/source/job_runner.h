// Runs jobs on the cluster that is open, off the window's thread.
#pragma once

#include "state/source/live_cluster.h"

namespace state {

class JobRunner {
public:
    /// Calls `work(context)` on another thread, and then `done(result)` on this one, unless the receiver has been
    /// deleted or the source has closed by then. Does nothing unless a cluster is open.
    template <typename Work, typename Done>
    std::stop_source run(QObject* receiver, Work work, Done done) {
        if (!cluster_) {
            return {};
        }
        return cluster_->startJob(receiver, [work = std::move(work), done = std::move(done)](const JobContext& job) {
            job.post([done, result = work(job)] { done(result); });
        });
    }

    /// Keeps an object that jobs use until they are over. A cluster must be open.
    void keepAlive(std::shared_ptr<void> object) { cluster_->keepAlive(std::move(object)); }

    /// For SourceController. Null while no cluster is open.
    void setCluster(LiveCluster* cluster) { cluster_ = cluster; }

private:
    LiveCluster* cluster_ = nullptr;
};

} // namespace state
