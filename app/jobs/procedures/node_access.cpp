#include "jobs/procedures/node_access.h"

#include "model/topology/agreement.h"

namespace jobs {

NodeAccess::NodeAccess(Cluster& cluster, client::Observer observer, std::stop_token stop)
    : cluster_(cluster), stop_(std::move(stop)), session_(cluster.session(std::move(observer))),
      pollSession_(makePollSession(cluster)) {}

std::unique_ptr<client::Session> NodeAccess::makePollSession(const Cluster& cluster) const {
    // Every poll waits this long for each dead host, and the watch calls a node silent after the same time.
    constexpr std::chrono::seconds pollTimeout{3};
    auto session = cluster.session();
    session->setTimeout(pollTimeout);
    session->stopOn(stop_);
    return session;
}

model::Result<> NodeAccess::addNewNodes(const QStringList& addresses) {
    for (const QString& address : addresses) {
        const auto& attached = dynamic_cast<const Attachment&>(cluster_);
        client::Target target = attached.target();
        TRY(target.setAddress(address));
        auto attachment = std::make_unique<Attachment>(Cluster::Listener(), Watch::PollRate::MembersOnly);
        TRY(attachment->openAlone(target, stop_));
        attachment->guard().setLocked(!checkMayChange());
        const model::NodeId id = attachment->awaitMembers()->nodes.at(0).id;
        if (newNodes_.contains(id)) {
            return model::fail(Tr::tr("%1 is named twice.").arg(target.seed.text()));
        }
        auto session = attachment->session(session_->observer());
        auto pollSession = makePollSession(*attachment);
        newNodes_[id] = {std::move(attachment), std::move(session), std::move(pollSession)};
        newIds_.push_back(id);
    }
    return {};
}

model::Snapshot NodeAccess::poll() {
    model::Snapshot members = cluster_.pollNow(*pollSession_);
    if (newNodes_.empty()) {
        return members;
    }
    std::map<model::NodeId, model::Node> byId;
    for (const model::Node& node : members.nodes) {
        byId[node.id] = {node, node.report};
    }
    for (const auto& [id, newNode] : newNodes_) {
        model::Node node = newNode.attachment->pollNow(*newNode.pollSession).nodes.at(0);
        node.name.clear();
        byId.try_emplace(id, model::Node{static_cast<const model::Member&>(node)}).first->second.report = node.report;
    }
    std::vector<model::Node> nodes;
    std::ranges::transform(byId, std::back_inserter(nodes), [](const auto& entry) { return entry.second; });
    return model::agree(std::move(nodes), members.takenAt);
}

model::Replies NodeAccess::ask(const model::Member& node, model::Commands commands) {
    if (const auto found = newNodes_.find(node.id); found != newNodes_.end()) {
        return found->second.session->askMany(found->second.attachment->target().seed, std::move(commands));
    }
    return session_->askMany(node.endpoint, std::move(commands));
}

model::Replies NodeAccess::askUnobserved(const model::Member& node, model::Commands commands) {
    if (const auto found = newNodes_.find(node.id); found != newNodes_.end()) {
        return found->second.pollSession->askMany(found->second.attachment->target().seed, std::move(commands));
    }
    return pollSession_->askMany(node.endpoint, std::move(commands));
}

} // namespace jobs
