// Explains to the user why a node returned an error, and which part of a key is hashed.
#pragma once

#include "model/base/reply.h"
#include "model/topology/snapshot.h"

namespace model {

/// `keys` are those of the command, or of the whole transaction. Empty if there is nothing to add to the reply.
QString explainFailure(const Reply& reply, const std::vector<std::string>& keys, const Snapshot& snapshot);

QString explainHashing(std::string_view key);

} // namespace model
