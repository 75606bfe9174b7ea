// The members of a cluster that we did not start, as its own views list them, with short names that stay put.
#pragma once

#include "model/topology/snapshot.h"

#include <map>

namespace model {

inline constexpr std::size_t mostNodes = 2000;

class Roster {
public:
    /// These keep their names, if they turn out to be members.
    explicit Roster(const std::vector<Member>& known = {});

    /// Takes the nodes of these views as the members. True if that changed anything.
    bool update(const std::vector<const wire::NodesText*>& views);
    std::vector<Member> members() const;

private:
    void admit(const wire::NodeLine& line);

    std::map<NodeId, Member> members_;
    std::vector<int> ranks_; // how many names each family has given out
};

/// The cluster as one saved view tells it. Nobody is asked, so there are no figures.
Snapshot snapshotOf(wire::NodesText view);
/// The agreed picture as one view, from which `snapshotOf` gives it back.
wire::NodesText viewOf(const Snapshot& snapshot);
/// Consecutive ranges that cover every slot and differ in size by one at most.
std::vector<SlotRange> evenRanges(std::size_t count);
/// Primaries with even ranges and no addresses, to lay keys over that came with no topology.
Snapshot evenCluster(std::size_t primaries);

} // namespace model
