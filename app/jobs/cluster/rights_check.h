// Finds out which commands the account may not send, by sending each in a form that changes nothing.
#pragma once

#include "client/session.h"
#include "model/topology/snapshot.h"

namespace jobs {

/// Fails with the name of every trial that the node refused for a lack of rights, or does not know.
model::Result<> checkTrialReplies(const model::Member& node, const model::Commands& trials,
                                  const model::Replies& replies);

wire::Failure lacksRight(const QStringList& commands, const model::Member& node, const model::Reply& reply);

} // namespace jobs
