// The changes that an administrator can ask for. Failures are worded as Redis words them, without the error code.
#pragma once

#include "cluster/state.h"

namespace cluster {

inline constexpr std::string_view unknownNode = "Unknown node ";

/// The member with that id. `unknown` is what precedes the id in the failure.
wire::Result<Member*> lookUp(const State& state, std::string_view id, std::string_view unknown = unknownNode);

wire::Result<> forget(State& state, std::string_view id);
wire::Result<> replicate(State& state, std::string_view id);
/// Forgets every other node and all slots. A `hard` reset also takes a new id and starts the epochs again.
wire::Result<> reset(State& state, bool hard);
wire::Result<> setConfigEpoch(State& state, Epoch epoch);

/// Gives free slots to this node, or with `add` false frees them. It changes all or none.
wire::Result<> changeSlots(State& state, const std::vector<wire::SlotRange>& ranges, bool add);
wire::Result<> setMigrating(State& state, Slot slot, std::string_view targetId);
wire::Result<> setImporting(State& state, Slot slot, std::string_view sourceId);
void setStable(State& state, Slot slot);
wire::Result<> setOwner(State& state, Slot slot, std::string_view ownerId);

} // namespace cluster
