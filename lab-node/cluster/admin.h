// The CLUSTER subcommands that change a node's configuration. Failures have Redis's error texts, without the error
// code.
#pragma once

#include "cluster/state.h"

namespace cluster {

inline constexpr std::string_view unknownNode = "Unknown node ";

/// Finds the member with that id. The failure is `unknown` followed by the id.
wire::Result<Member*> lookUp(const State& state, std::string_view id, std::string_view unknown = unknownNode);

wire::Result<> forget(State& state, std::string_view id);
wire::Result<> replicate(State& state, std::string_view id);
/// Forgets every other node and all slots. A `hard` reset also takes a new id and starts the epochs again.
wire::Result<> reset(State& state, bool hard);
wire::Result<> setConfigEpoch(State& state, Epoch epoch);

/// Assigns free slots to this node, or unassigns slots if `add` is false. On a failure no slot is changed.
wire::Result<> changeSlots(State& state, const std::vector<wire::SlotRange>& ranges, bool add);
wire::Result<> setMigrating(State& state, Slot slot, std::string_view targetId);
wire::Result<> setImporting(State& state, Slot slot, std::string_view sourceId);
void setStable(State& state, Slot slot);
wire::Result<> setOwner(State& state, Slot slot, std::string_view ownerId);

} // namespace cluster
