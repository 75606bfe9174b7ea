// Does what a person with redis-cli would: moves slots, and mends a move that a fault has cut short. Its calls let
// simulated time pass.
#pragma once

#include "sim/journal.h"
#include "wire/nodes_text.h"

namespace sim {

class Administrator {
public:
    Administrator(Simulation& lab, Journal& journal, std::uint64_t seed) : lab_(lab), journal_(journal), dice_(seed) {}

    /// Moves the slot to another primary in the steps of `redis-cli --cluster reshard`, and like it stops at the first
    /// error. Gives whether it got to the end.
    bool move(wire::Slot slot);
    /// Closes the slot wherever it is open, and gives it one owner if the nodes do not agree on one.
    void mend(wire::Slot slot);
    /// A move that crosses a failover can leave a node as a primary of nothing, or as a replica in another shard.
    void returnStrays(std::size_t shardCount);
    /// From now on it hands a slot over before the keys, which is how a migration loses them.
    void becomeCareless() { careless_ = true; }

private:
    support::Reply tell(const wire::NodeLine& node, const support::Words& command);
    bool migrateSlot(wire::Slot slot, const wire::NodeLine& source, const wire::NodeLine& target,
                     const std::vector<wire::NodeLine>& others);
    bool setSlot(const wire::NodeLine& node, wire::Slot slot, const std::string& step, const wire::NodeLine& peer);
    bool moveKeys(wire::Slot slot, const wire::NodeLine& source, const wire::NodeLine& target);

    Simulation& lab_;
    Journal& journal_;
    Dice dice_;
    bool careless_ = false;
};

} // namespace sim
