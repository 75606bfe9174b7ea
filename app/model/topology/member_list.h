// Tracks the members of a cluster that slotlab did not start, and gives them stable short names. Also converts between
// a snapshot and the text of CLUSTER NODES.
#pragma once

#include "model/topology/snapshot.h"

#include <map>

namespace model {

/// Bounds the work that a faulty view or file can cause. It is twice the 1,000 nodes that Redis Cluster is designed
/// for.
inline constexpr std::size_t maxNodes = 2000;

class MemberList {
public:
    /// The `known` nodes keep their names, if they turn out to be members.
    explicit MemberList(const std::vector<Member>& known = {});

    /// Takes the nodes of these views as the members. True if that changed anything.
    bool update(const std::vector<const wire::NodesText*>& views);
    std::vector<Member> members() const;

private:
    void addMember(const wire::NodeLine& line);

    std::map<NodeId, Member> members_;
    std::vector<int> ranks_; // how many names each family has given out
};

/// The cluster according to one saved view. No node is asked, so there are no key counts or other figures.
Snapshot snapshotOf(wire::NodesText view);
/// The snapshot as one view. `snapshotOf` reverses it.
wire::NodesText viewOf(const Snapshot& snapshot);
/// Consecutive ranges that cover every slot and differ in size by one at most.
std::vector<SlotRange> evenRanges(std::size_t count);
/// A made-up cluster of primaries with even ranges and no addresses, for keys that came without a topology.
Snapshot evenCluster(std::size_t primaries);

} // namespace model
