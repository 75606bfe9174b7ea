// One seed's run. It forms a cluster, moves slots under writes, lets a storm of faults loose, heals it, and waits for
// the cluster to recover. The seed decides everything: the shape, the settings, the network and the faults.
#pragma once

#include "sim/journal.h"

namespace sim {

/// Ways to break what the nodes rely on, which show that the checks can fail.
enum class Sabotage { None, DisksIgnoreFlushes, SlotHandedOverEarly, NodeStaysCutOff, ReplicasNeverStand };

/// The trace is printed to `trace`, unless that is null.
Outcome runSeed(std::uint64_t seed, Sabotage sabotage = Sabotage::None, std::ostream* trace = nullptr);
/// The first violation, and how to replay it.
std::string describeFailure(std::uint64_t seed, const Outcome& outcome);

} // namespace sim
