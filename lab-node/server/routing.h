// Decides whether this node may serve a request's keys. If not, it builds the error: MOVED, ASK, TRYAGAIN, CROSSSLOT or
// CLUSTERDOWN.
#pragma once

#include "server/core.h"

namespace server {

inline const wire::Failure clusterDown{"CLUSTERDOWN The cluster is down"};
inline const wire::Failure clusterDownForWrites{"CLUSTERDOWN The cluster is down and only accepts read commands"};

/// What a command, or a whole transaction, is going to do.
struct RequestTraits {
    const KeyList& keys;
    bool writes = false;
    bool deniedOnOom = false;
    bool asking = false;
    bool migrates = false;
    bool mayReplicate = false;
    bool runsScript = false;
    bool namesChannels = false; // `keys` are shard channels
};

/// The slot of the keys, of which there must be at least one.
wire::Result<wire::Slot> route(Core& core, const Client& client, const RequestTraits& traits);
/// Whether a client that is blocked on keys in this slot may go on waiting here.
wire::Result<> routeWaiter(const Core& core, wire::Slot slot);

} // namespace server
