// Everything that the cluster protocol remembers. The rules that change it are in the neighbouring files, by subject.
#pragma once

#include "cluster/settings.h"
#include "cluster/surroundings.h"
#include "cluster/view.h"
#include "wire/text.h"

#include <set>

namespace cluster {

/// One bus connection. Each pair of nodes has two, one dialled by each.
struct Link {
    Member* dialled = nullptr; // null for a connection that was accepted
    std::string peerHost;
    std::string localHost;
    std::string input;
    Time heardAt;
    std::optional<NodeId> sender; // of the last frame
};

/// This replica's bid to replace its primary.
struct Election {
    Time start;
    std::size_t rank = 0;
    std::optional<Epoch> epoch; // set once the votes have been asked for
    std::size_t votesNeeded = 0;
    std::set<NodeId> votes;
};

/// A CLUSTER FAILOVER under way, on either side of it.
struct ManualFailover {
    Time deadline;
    std::optional<NodeId> replica;             // on the primary, which has stopped writes for it
    std::optional<std::int64_t> primaryOffset; // on the replica: where the primary stopped
    bool mayStand = false;
};

/// How soon a change must reach nodes.conf.
enum class Save {
    No,
    Soon,    // news of others, which they would repeat: by the next tick
    Now,     // this node's own role or slots: before anything is sent
    Durably, // a vote or an epoch, which must never be given twice, or a failover in this shard
};

struct MessageCounts {
    static constexpr std::size_t typeCount = 9;

    std::array<std::uint64_t, typeCount> sent{};
    std::array<std::uint64_t, typeCount> received{};
};

struct State {
    State(View initial, const Settings& nodeSettings, Surroundings& surroundings)
        : settings(nodeSettings), node(surroundings), view(std::move(initial)) {}

    const Settings& settings;
    Surroundings& node;
    View view;
    std::map<wire::ConnectionId, Link> links;
    std::map<NodeId, Time> forgottenUntil;
    std::optional<Election> election;
    std::optional<ManualFailover> manualFailover;
    MessageCounts messages;

    bool ok = false;
    Time downUntil;       // a primary that may have been replaced does not serve before this
    bool stale = true;    // `ok` and the replication source must be worked out again
    bool hasNews = false; // this node's role or slots changed, and the others have not been told
    Save save = Save::No;

    Time now() const { return node.now(); }
    Member& myself() const { return view.myself(); }
    void log(const auto&... parts) { node.log(wire::concat(parts...)); }
    void changed(Save urgency = Save::Soon) {
        stale = true;
        save = std::max(save, urgency);
    }
};

} // namespace cluster
