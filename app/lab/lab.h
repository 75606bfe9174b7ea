// A Lab is a cluster of node processes that this app started and polls. Faults, workloads and experiments take a Lab,
// whose sessions can reach only its own nodes.
#pragma once

#include "jobs/cluster/cluster.h"
#include "lab/network/bus_log.h"
#include "lab/network/client_log.h"
#include "lab/nodes/supervisor.h"
#include "model/recording/recording_file.h"

namespace lab {

class Lab : public jobs::Cluster {
public:
    /// The forming of the cluster is not recorded. The listener is first called when the lab is ready, or has been
    /// reopened.
    explicit Lab(Listener listener = [](const auto&, const auto&) {});
    ~Lab() override;
    Q_DISABLE_COPY_MOVE(Lab)

    /// Stops the nodes, with a warning on standard error if a persistent lab could not save its keys.
    void shutDown();

    /// Starts the nodes, and forms a cluster of them unless the folder holds a saved lab.
    model::Result<> start(const Options& options, const std::stop_token& stop = {}, client::Observer observer = {});
    /// Waits until the cluster is settled, which it cannot be with a dead node.
    model::Result<> awaitReady(const std::stop_token& stop = {});
    /// As Watch::waitUntil, with a timeout to suit the lab's size. A node that dies meanwhile is a failure.
    model::Result<> await(const QString& what, const jobs::Watch::Condition& condition, const std::stop_token& stop);

    bool wasReopened() const { return reopened_; }
    std::unique_ptr<client::Session> session(client::Observer observer = {}) const override;
    /// A node that has stopped leaves the lab then.
    void noteForgotten(const model::NodeId& node) override;
    const client::Loop& io() const { return io_; }
    Supervisor& supervisor() { return supervisor_; }
    jobs::Watch& watch() override { return watch_; }
    const BusLog& bus() const { return bus_; }
    BusLog& bus() { return bus_; }
    const model::Provenance& provenance() const override { return provenance_; }
    model::SnapshotPtr snapshot() const override { return watch_.latest(); }

private:
    model::Result<> reopen(const std::stop_token& stop);
    void dropForgottenGhosts(const model::Snapshot& snapshot);
    void onSnapshot(const model::SnapshotPtr& snapshot, const model::Events& events);

    bool reopened_ = false;
    bool isFormed_ = true;
    Listener listener_;
    model::Provenance provenance_;
    // Touched on the watch's thread only, once the lab has started.
    std::optional<model::Recorder> recorder_;
    model::RecordingWriter writer_;
    client::Loop io_{u"io"_s, client::Loop::Priority::Low};
    ClientLog clients_;
    Supervisor supervisor_;
    jobs::Watch watch_;
    BusLog bus_{watch_};
};

} // namespace lab
