// Decides whether this node may serve a request's keys. If not, it builds the error: MOVED, ASK, TRYAGAIN, CROSSSLOT or
// CLUSTERDOWN.
#pragma once

#include "server/core.h"

namespace server {

/// What a command, or a whole transaction, is going to do.
struct RequestTraits {
    const KeyList& keys;
    bool writes = false;
    bool deniedOnOom = false;
    bool asking = false;
    bool migrates = false;
};

/// The slot of the keys, of which there must be at least one.
wire::Result<wire::Slot> route(Core& core, const Client& client, const RequestTraits& traits);

} // namespace server
