#include "jobs/cluster.h"

namespace jobs {

model::SnapshotPtr Cluster::awaitFigures(const std::stop_token& stop) {
    const auto isComplete = [](const model::Snapshot& snapshot) {
        return !snapshot.nodes.empty() && std::ranges::all_of(snapshot.nodes, [](const model::Node& node) {
            return node.report.silentSince || (node.report.view && !node.report.awaitsRates);
        });
    };
    const model::SnapshotPtr complete =
        watch().waitUntil(isComplete, std::chrono::seconds(20), stop, Watch::Answers::Any);
    return complete ? complete : snapshot();
}

} // namespace jobs
