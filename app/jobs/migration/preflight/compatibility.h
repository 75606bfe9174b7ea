// Whether a target can hold what its source holds: its values, its databases, its functions, and their bytes.
#pragma once

#include "client/session.h"
#include "model/planner/plan.h"

namespace jobs {

/// Fails if a target cannot restore its source's DUMP version. Gives the warnings.
model::Result<QStringList> checkFormats(client::Session& session, const model::Snapshot& now, const model::Plan& plan);

/// Fails if a source has keys in a database that its target lacks.
model::Result<> checkDatabases(client::Session& session, const model::Snapshot& now, const model::Plan& plan);

/// Goes through the moves in their order, so that what a node gives away first makes room. Gives the warnings.
model::Result<QStringList> checkRoom(client::Session& session, const model::Snapshot& now, const model::Plan& plan);

/// Why the moves could not be undone afterwards, a sentence for each reason.
QStringList findOneWayMoves(client::Session& session, const model::Snapshot& now, const model::Plan& plan);

/// A function library that a target lacks. A migration copies keys, but no functions.
struct MissingLibrary {
    model::Member target;
    std::string name;
    std::string code;
};

/// Fails if a target has other code than its source under the same name.
model::Result<std::vector<MissingLibrary>> findMissingLibraries(client::Session& session, const model::Snapshot& now,
                                                                const model::Plan& plan);

} // namespace jobs
