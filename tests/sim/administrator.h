// A simulated administrator with redis-cli: moves slots, and fixes moves that a fault has interrupted. Simulated time
// passes during its calls.
#pragma once

#include "sim/trace.h"
#include "wire/nodes_text.h"

namespace sim {

class Administrator {
public:
    Administrator(Simulation& lab, Trace& trace, std::uint64_t seed) : lab_(lab), trace_(trace), random_(seed) {}

    /// Moves the slot to another primary in the steps of `redis-cli --cluster reshard`, and also stops at the first
    /// error. Returns whether the move finished.
    bool move(wire::Slot slot);
    /// Closes the slot wherever it is open, and gives it one owner if the nodes do not agree on one.
    void fixSlot(wire::Slot slot);
    /// A failover during a move can leave a node as an empty primary, or as a replica in another shard. This makes such
    /// nodes replicas of the shards that lack one.
    void reassignMisplacedNodes(std::size_t shardCount);
    /// From now on it assigns a slot to the target without moving the keys, which loses them.
    void skipMovingKeys() { skipsKeys_ = true; }

private:
    support::Reply sendCommand(const wire::NodeLine& node, const support::Words& command);
    bool migrateSlot(wire::Slot slot, const wire::NodeLine& source, const wire::NodeLine& target,
                     const std::vector<wire::NodeLine>& others);
    bool setSlot(const wire::NodeLine& node, wire::Slot slot, const std::string& step, const wire::NodeLine& peer);
    bool moveKeys(wire::Slot slot, const wire::NodeLine& source, const wire::NodeLine& target);

    Simulation& lab_;
    Trace& trace_;
    Random random_;
    bool skipsKeys_ = false;
};

} // namespace sim
