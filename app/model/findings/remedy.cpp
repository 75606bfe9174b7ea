#include "model/findings/remedy.h"

#include "model/base/text.h"

namespace model {

QString titleOf(Remedy remedy) {
    switch (remedy) {
    case Remedy::ShowSlot:
        return Tr::tr("Show its keys");
    case Remedy::Revive:
        return Tr::tr("Revive it");
    case Remedy::Heal:
        return Tr::tr("Heal the network");
    case Remedy::FinishMove:
        return Tr::tr("Finish the move");
    case Remedy::Rebalance:
        return Tr::tr("Rebalance");
    case Remedy::TryAnotherTag:
        return Tr::tr("Try another tag");
    case Remedy::SurveyInFull:
        return Tr::tr("Run a full survey");
    case Remedy::ListenToTraffic:
        return Tr::tr("Name the key");
    case Remedy::BalanceRequests:
        return Tr::tr("Balance the requests");
    case Remedy::ScanNode:
        return Tr::tr("Scan this node");
    case Remedy::RestartOnRedis:
        return Tr::tr("Restart on redis-server…");
    case Remedy::SurveyKeys:
        return Tr::tr("See what fills it");
    case Remedy::AddReplica:
        return Tr::tr("Add a replica…");
    case Remedy::MeetMovedNodes:
        return Tr::tr("Introduce the nodes");
    case Remedy::TakeOver:
        return Tr::tr("Let replicas take over");
    case Remedy::ForceFailover:
        return Tr::tr("Force the failover");
    case Remedy::ServeEmpty:
        return Tr::tr("Give up the keys");
    case Remedy::AssignSlots:
        return Tr::tr("Assign the slots");
    case Remedy::ForgetNodes:
        return Tr::tr("Forget it everywhere");
    case Remedy::ReattachReplicas:
        return Tr::tr("Attach the replicas");
    case Remedy::GiveReplicas:
        return Tr::tr("Use the spare nodes");
    case Remedy::SpreadOverHosts:
        return Tr::tr("Spread over the hosts");
    case Remedy::SpreadOverZones:
        return Tr::tr("Spread over the zones");
    case Remedy::RestartReplication:
        return Tr::tr("Reconnect the replicas");
    case Remedy::CopyFunctions:
        return Tr::tr("Copy the functions");
    case Remedy::None:
        break;
    }
    return {};
}

} // namespace model
