// One seed's run. It forms a cluster, moves slots under writes, injects faults, ends them, and waits for the cluster to
// recover. The seed decides everything: the shape, the settings, the network and the faults.
#pragma once

#include "sim/trace.h"

namespace sim {

/// Deliberate bugs, with which the tests prove that the checks can fail.
enum class InjectedBug { None, DisksIgnoreFlushes, SlotHandedOverEarly, NodeStaysCutOff, ReplicasNeverFailOver };

/// The trace is printed to `trace`, unless that is null.
Outcome runSeed(std::uint64_t seed, InjectedBug bug = InjectedBug::None, std::ostream* trace = nullptr);
/// The first violation, and how to replay it.
std::string describeFailure(std::uint64_t seed, const Outcome& outcome);

} // namespace sim
