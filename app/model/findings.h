// What is wrong with the cluster, in plain words, worst first.
#pragma once

#include "model/load.h"

namespace model {

struct Finding {
    enum class Severity { Error, Warning, Info };
    enum class Remedy { None, ShowSlot, Revive, Heal, FinishMove, Rebalance };

    std::string_view code;
    Severity severity = Severity::Info;
    QString title;
    QString message;
    Remedy remedy = Remedy::None;
    std::optional<NodeId> node{};
    std::optional<Slot> slot{};

    bool operator==(const Finding&) const = default;
};

struct Evidence {
    const Snapshot& snapshot;
    const Culprits& culprits;
    /// Open slots and uneven shares are expected while we reshape the cluster.
    bool reshaping = false;
};

std::vector<Finding> findingsIn(const Evidence& evidence);

} // namespace model
