#include "jobs/cluster/cluster_lock.h"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <set>

namespace jobs {

model::Result<ClusterLock> ClusterLock::take(const model::Snapshot& cluster) {
    // A cluster has no id of its own. Two runs share some of its lowest node ids, even if members came and went
    // between.
    constexpr std::size_t mostIds = 8;
    std::set<model::NodeId> ids;
    std::ranges::transform(cluster.nodes, std::inserter(ids, ids.end()), &model::Node::id);
    ClusterLock lock;
    for (auto id = ids.begin(); id != ids.end() && lock.sockets_.size() < mostIds; ++id) {
        const int socket = *lock.sockets_.emplace_back(new int(::socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0)),
                                                       [](const int* descriptor) {
                                                           ::close(*descriptor);
                                                           delete descriptor;
                                                       });
        // A name that starts with a zero byte is no file, and is the same for every user.
        sockaddr_un address{AF_UNIX, {}};
        std::ranges::copy("slotlab/" + id->text(), &address.sun_path[1]);
        if (socket >= 0 && ::bind(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
            continue;
        }
        if (errno == EADDRINUSE) {
            return model::fail(
                Tr::tr("Another slotlab on this machine is already changing this cluster. Wait until it ends."));
        }
        return model::fail(Tr::tr("The lock that keeps two runs from changing this cluster at once cannot be taken: %1")
                               .arg(qt_error_string()));
    }
    return lock;
}

} // namespace jobs
