// Decides whether this node may serve a request's keys, and words the redirect or the refusal when it may not.
#pragma once

#include "server/core.h"

namespace server {

/// What a command, or a whole transaction, is going to do.
struct Intent {
    const KeyList& keys;
    bool writes = false;
    bool growsData = false;
    bool asking = false;
    bool migrates = false;
};

/// The slot of the keys, of which there must be at least one.
wire::Result<wire::Slot> route(Core& core, const Client& client, const Intent& intent);

} // namespace server
