// Sends commands that must all succeed, and words a node's refusal or a stop as a failure.
#pragma once

#include "client/session.h"
#include "model/topology/snapshot.h"

#include <stop_token>

namespace jobs {

using CommandsByNode = std::map<model::Endpoint, model::Commands>;

/// Names the node and the command, and gives the node's words verbatim.
wire::Failure refusal(const model::Snapshot& snapshot, const model::Exchange& exchange);

wire::Failure refusal(const QString& node, const model::Command& command, const model::Reply& reply);

/// Sends to all the nodes at once, and reports the first refusal.
model::Result<> sendChecked(client::Session& session, const model::Snapshot& snapshot,
                            const CommandsByNode& commandsByNode);

wire::Failure cancelled();

/// Waits that long, or until a stop is requested.
void sleepFor(model::Clock::duration span, const std::stop_token& stop = {});

} // namespace jobs
