// Counts and weighs the keys of slots on one node, in all of its databases: Valkey can have several, and its commands
// on slots see only the selected one.
#pragma once

#include "client/session.h"
#include "model/snapshot.h"

namespace jobs {

class SlotReader {
public:
    explicit SlotReader(client::Session& session) : session_(session) {}

    model::Result<int> databasesOf(const model::Member& node);
    /// The replies to these commands in that database. A failure to get there is that of each of them.
    model::Replies askIn(const model::Member& node, int database, model::Commands commands);

    model::Result<model::PerSlot> countIn(const model::Member& node, int database,
                                          const std::vector<model::Slot>& slots);
    model::Result<model::PerSlot> count(const model::Member& node, const std::vector<model::Slot>& slots);
    /// The memory that each slot's keys would take on another node, from a sample of them.
    model::Result<model::PerSlot> weigh(const model::Member& node, const std::vector<model::Slot>& slots);

    /// Up to that many keys of each slot.
    model::Result<model::Replies> list(const model::Member& node, int database,
                                       const std::vector<std::pair<model::Slot, std::uint64_t>>& wanted);
    /// How closely keys are weighed: one for several of its slot, each from a few elements, or each whole.
    enum class Care { Some, Each, Whole };
    /// The memory for each of the listed keys in turn. It leaves out the value where the node will not tell.
    std::vector<std::uint64_t> weighKeys(const model::Member& node, int database, const model::Replies& listings,
                                         Care care);

private:
    client::Session& session_;
    std::map<model::NodeId, int> databases_;
};

/// Puts the commands between a SELECT and the way back, unless the database is 0.
model::Commands inDatabase(int database, model::Commands commands);
/// Takes the replies to those two away again.
model::Replies outOfDatabase(int database, model::Replies replies);

} // namespace jobs
