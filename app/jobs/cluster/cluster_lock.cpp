#include "jobs/cluster/cluster_lock.h"

#include "platform/named_lock.h"

#include <set>

namespace jobs {

model::Result<ClusterLock> ClusterLock::take(const model::Snapshot& cluster) {
    // A cluster has no id of its own. Two runs share some of its lowest node ids, even if members came and went
    // between.
    constexpr std::size_t maxIds = 8;
    std::set<model::NodeId> ids;
    std::ranges::transform(cluster.nodes, std::inserter(ids, ids.end()), &model::Node::id);
    ClusterLock lock;
    for (auto id = ids.begin(); id != ids.end() && lock.sockets_.size() < maxIds; ++id) {
        auto socket = platform::tryNamedLock("slotlab/" + id->text());
        if (!socket) {
            return model::fail(
                Tr::tr("The lock that keeps two runs from changing this cluster at once cannot be taken: %1")
                    .arg(model::reason(socket.failure())));
        }
        if (!socket->isValid()) {
            return model::fail(
                Tr::tr("Another slotlab on this machine is already changing this cluster. Wait until it ends."));
        }
        lock.sockets_.push_back(std::move(*socket));
    }
    return lock;
}

} // namespace jobs
