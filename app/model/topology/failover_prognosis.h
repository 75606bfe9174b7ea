// Predicts whether a replica will take over from an unreachable primary, and if not, why not.
#pragma once

#include "model/topology/snapshot.h"

namespace model {

struct FailoverPrognosis {
    enum class Obstacle { None, NoReplica, NoMajority, NoFailover, TooFarBehind };

    Obstacle obstacle = Obstacle::None;
    Note explanation;
};

/// Whether the node is down, or cut off from the majority by network faults.
bool isOutOfReach(const Node& node);
FailoverPrognosis prognosisFor(const Node& primary, const Snapshot& snapshot);

/// The names of the voters that flag the node as PFAIL or FAIL.
QStringList failureReports(const Node& node, const Snapshot& snapshot);

} // namespace model
