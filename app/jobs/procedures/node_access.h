// Reaches the nodes that a procedure works on: the members of a cluster, and the new nodes that are to join it.
#pragma once

#include "jobs/cluster/attachment.h"

namespace jobs {

class NodeAccess {
public:
    /// The observer sees the commands that are sent, and none of the polls.
    NodeAccess(Cluster& cluster, client::Observer observer, std::stop_token stop);

    /// Connects to new nodes, with the cluster's own login. No node that they know is dialled.
    model::Result<> addNewNodes(const QStringList& addresses);
    /// In the order in which they were given.
    const std::vector<model::NodeId>& newIds() const { return newIds_; }

    /// Asks every node now. A new node that is no member yet has no name.
    model::Snapshot poll();
    model::Replies ask(const model::Member& node, model::Commands commands);
    /// For questions that are not worth showing to the user. It gives up as soon as a poll does.
    model::Replies askUnobserved(const model::Member& node, model::Commands commands);
    model::Result<> checkMayChange() const { return session_->checkAllowed({"CLUSTER", "MEET"}); }

private:
    struct NewNode {
        std::unique_ptr<Attachment> attachment;
        std::unique_ptr<client::Session> session;
        std::unique_ptr<client::Session> pollSession;
    };

    std::unique_ptr<client::Session> makePollSession(const Cluster& cluster) const;

    Cluster& cluster_;
    std::stop_token stop_;
    std::unique_ptr<client::Session> session_;
    std::unique_ptr<client::Session> pollSession_;
    std::vector<model::NodeId> newIds_;
    std::map<model::NodeId, NewNode> newNodes_;
};

} // namespace jobs
