// A connection to a cluster that we did not start. It follows the cluster's members from one seed, dials nothing else,
// and every session of it passes the read-only guard.
#pragma once

#include "client/tunnel.h"
#include "jobs/cluster/cluster.h"
#include "model/topology/member_list.h"

namespace jobs {

class Attachment : public Cluster {
public:
    /// With no listener, nothing is recorded.
    explicit Attachment(Listener listener = {}, Watch::PollRate pollRate = Watch::PollRate::Slow);

    /// Returns once the seed has listed the members. Their figures follow as they answer. Those that are
    /// `known` keep their names.
    model::Result<> open(const client::Target& target, const std::stop_token& stop = {},
                         const std::vector<model::Member>& known = {});
    const client::Target& target() const { return target_; }

    /// As `open`, for a node that must know no other. If it does, none of those is dialled.
    model::Result<> openAlone(const client::Target& target, const std::stop_token& stop);

    client::Guard& guard() { return *guard_; }
    std::unique_ptr<client::Session> session(client::Observer observer = {}) const override;
    Watch& watch() override { return watch_; }
    model::SnapshotPtr snapshot() const override { return watch_.latest(); }
    const model::Provenance& provenance() const override { return provenance_; }

    model::Command login() const override;

private:
    model::Result<> prepare(const std::stop_token& stop);
    model::Result<client::Route> routeTo(const model::Endpoint& announced) const;
    void follow(const std::vector<const wire::NodesText*>& views);
    void take(const model::SnapshotPtr& snapshot, const model::Events& events);

    Listener listener_;
    model::Provenance provenance_;
    client::Target target_;
    client::AddressMap map_;
    std::optional<QSslConfiguration> tls_;
    std::shared_ptr<client::Guard> guard_ = std::make_shared<client::Guard>();
    model::Recorder recorder_;

    mutable std::mutex mutex_;
    model::MemberList memberList_;
    std::vector<model::Member> members_;
    /// The seed is known by the host name that it announces, so the others are dialled by theirs.
    bool dialsNames_ = false;
    bool mustBeAlone_ = false;

    client::Loop io_{u"io"_s, client::Loop::Manner::Yields};
    std::unique_ptr<client::Tunnel> tunnel_;
    Watch watch_;
};

} // namespace jobs
