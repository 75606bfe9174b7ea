// Builds MIGRATE commands, and tests that a source can reach its target with them.
#pragma once

#include "jobs/migration/context.h"

namespace jobs {

/// Up to the word KEYS. `login` is that of `Cluster::login`.
model::Command migrateCommand(const model::Endpoint& to, int database, std::chrono::milliseconds timeout,
                              const model::Command& login);
/// How long an ordinary MIGRATE may wait for the target.
std::chrono::milliseconds defaultMigrateTimeout(std::chrono::milliseconds nodeTimeout);

/// Writes that do nothing. A node refuses them as it would refuse any write, and what follows them in a pipeline waits
/// for a manual failover to end.
const model::Commands& emptyWrites();
/// Fails if the reply to one of those shows that the node takes no writes.
model::Result<> checkTakesWrites(const model::Member& node, const model::Reply& reply);

/// With two, every outcome of a MIGRATE adds another number of IOERRs: 0 if all went well, 1 if it timed out after the
/// first key had moved, 2 if the target refused the first key, and 3 if it timed out before any key had moved.
inline constexpr std::uint64_t outcomeProbeCount = 2;
/// To follow a MIGRATE in its pipeline. If its first key is still on the source, each of these fails with IOERR, which
/// the source counts. So that count tells a later run what happened, if this one is killed before it hears the answer.
model::Commands outcomeProbesFor(const std::string& firstKey);
/// The places in a pipeline of all but the empty writes, outcome probes and counts of keys that surround a MIGRATE.
/// Those would only puzzle someone who reads what was sent.
std::vector<std::size_t> indexesWorthShowing(const model::Commands& pipeline);

/// Fails unless the context's source and target both take writes.
model::Result<> checkBothTakeWrites(MigrationContext& context);
/// Has the source offer the target a key of a slot that is not open, which the target must refuse. That proves the
/// address, the port and the login, and changes nothing. A source without such a key has nothing to prove it with.
model::Result<> testPath(MigrationContext& context);

} // namespace jobs
