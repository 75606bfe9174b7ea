// What slotlab can do about a finding.
#pragma once

#include <QString>

namespace model {

enum class Remedy {
    None,
    // The window does these.
    ShowSlot,
    Revive,
    Heal,
    FinishMove,
    Rebalance,
    TryAnotherTag,
    SurveyInFull,
    ListenToTraffic,
    BalanceRequests,
    ScanNode,
    RestartOnRedis,
    SurveyKeys,
    AddReplica,
    // `jobs::planRemedy` makes a procedure of these, on any running cluster.
    MeetMovedNodes,
    TakeOver,
    ForceFailover,
    ServeEmpty,
    AssignSlots,
    ForgetNodes,
    ReattachReplicas,
    GiveReplicas,
    SpreadOverHosts,
    SpreadOverZones,
    RestartReplication,
    CopyFunctions,
};

inline bool isProcedure(Remedy remedy) {
    return remedy >= Remedy::MeetMovedNodes;
}

/// Whether it gives up writes or keys, so that the user must accept that.
inline bool losesData(Remedy remedy) {
    return remedy == Remedy::TakeOver || remedy == Remedy::ForceFailover || remedy == Remedy::ServeEmpty ||
           remedy == Remedy::AssignSlots;
}

/// A few words for its button.
QString titleOf(Remedy remedy);

} // namespace model
