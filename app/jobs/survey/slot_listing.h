// Lists the keys that one node holds in one slot.
#pragma once

#include "client/session.h"
#include "model/topology/load.h"

namespace jobs {

/// Up to `limit` keys, by name, each with its type and size where the node will tell. Of keys with very long names
/// it gives fewer.
model::Result<model::SlotListing> listSlot(client::Session& session, const model::Snapshot& snapshot,
                                           const model::NodeId& node, model::Slot slot, std::size_t limit);

} // namespace jobs
