// Carries one move through key by key, whatever happens to its nodes. It waits for a node that is silent and tries
// again. After a failover it finishes the open slots with the new primary, tells the run, and stops.
#pragma once

#include "jobs/migration/classic/classic_move.h"

namespace jobs {

struct KeyByKeyOptions {
    EmptiedSource emptiedSource = EmptiedSource::MayTurnReplica;
    /// Only one move at a time can follow a pace, so a move beside another ends when the user slows down.
    bool endsIfSlowed = false;
};

/// The move's slots may be open already. Those that it has dealt with are taken off the move.
model::Result<> moveKeyByKey(MigrationContext& context, model::Move& move, const KeyByKeyOptions& options = {});

/// Whether slots that `former` was importing must stay with their source, now that it has been replaced. A Valkey
/// primary that returns with such a mark, and finds that the source has given the slot up, claims it with a new epoch.
/// That epoch wins it the whole shard back, and its successor copies its old data.
bool wouldReclaim(const model::Node* former, const model::Node& successor, const NodeSettings& successorSettings);

/// What to do about MIGRATEs that have timed out on the nodes of these names. Empty if there are none.
QString adviseOnTimeouts(const QStringList& sources);
/// What to do about slots that are still open. Empty if none is.
QString adviseOnOpenSlots(const model::SlotSet& open);

} // namespace jobs
