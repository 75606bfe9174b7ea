// Faults of the network between a lab's own nodes. Each returns once it is in force, and adds to those before it.
#pragma once

#include "lab/lab.h"

namespace lab {

inline constexpr std::chrono::milliseconds longestDelay{60'000};

model::Result<> isolate(Lab& lab, const model::NodeId& node);
/// Cuts every link between these nodes and the others.
model::Result<> split(Lab& lab, const std::vector<model::NodeId>& side);
model::Result<> cut(Lab& lab, const model::NodeId& from, const model::NodeId& to, bool bothWays);
/// Of all that the node exchanges with other nodes, in each direction.
model::Result<> delay(Lab& lab, const model::NodeId& node, std::chrono::milliseconds amount);
model::Result<> heal(Lab& lab);

} // namespace lab
