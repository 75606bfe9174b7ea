// Whether a primary that is out of reach will be replaced, and if not, why not.
#pragma once

#include "model/topology/snapshot.h"

namespace model {

struct Outlook {
    enum class Obstacle { None, NoReplica, NoMajority, Barred, TooFarBehind };

    Obstacle obstacle = Obstacle::None;
    Note explanation;
};

/// It does not answer, or network faults keep it from the majority.
bool isOutOfReach(const Node& node);
Outlook outlookFor(const Node& primary, const Snapshot& snapshot);

/// The voters that suspect the node or have marked it failed, by name.
QStringList failureReports(const Node& node, const Snapshot& snapshot);

} // namespace model
