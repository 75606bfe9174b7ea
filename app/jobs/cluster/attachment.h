// A connection to a cluster that we did not start. It follows the cluster's members from one seed, dials nothing else,
// and every session of it passes the read-only guard.
#pragma once

#include "client/password_command.h"
#include "client/tunnel.h"
#include "client/zone_map.h"
#include "jobs/cluster/cluster.h"
#include "model/recording/recording_file.h"
#include "model/topology/member_list.h"

namespace jobs {

class Attachment : public Cluster {
public:
    static constexpr qint64 defaultRecordingBytes = 500 << 20;

    /// With no listener, nothing is recorded.
    explicit Attachment(Listener listener = {}, Watch::PollRate pollRate = Watch::PollRate::Slow);

    /// Returns once the seed has listed the members. Their figures follow as they answer. Those that are
    /// `known` keep their names.
    model::Result<> open(const client::Target& target, const std::stop_token& stop = {},
                         const std::vector<model::Member>& known = {});
    const client::Target& target() const { return target_; }

    /// As `open`, for the seed alone. No node that it knows is dialled.
    model::Result<> openAlone(const client::Target& target, const std::stop_token& stop);
    /// Call it before `open`, which then also takes a server that is not in a cluster. See Snapshot::isStandalone.
    void allowStandalone() { allowsStandalone_ = true; }
    bool isStandalone() const { return isStandalone_; }
    /// Call it before `open`. The nodes then keep the names that earlier runs gave them.
    void shareNames() { sharesNames_ = true; }
    /// Call it before `open`. It records to this new file, and to one beside it, in no more than `maxBytes` together.
    void recordTo(const QString& path, qint64 maxBytes = defaultRecordingBytes) {
        recordingPath_ = path;
        maxRecordingBytes_ = maxBytes;
    }
    model::Result<> setZones(const QStringList& rules);
    /// Takes the user's word that members now run at these addresses, once each has shown a member's id. A seed that
    /// has lost touch with the others is taken to have moved too.
    model::Result<> locate(const QStringList& addresses, const std::stop_token& stop);
    client::Guard& guard() { return *guard_; }
    std::unique_ptr<client::Session> session(client::Observer observer = {}) const override;
    Watch& watch() override { return watch_; }
    model::SnapshotPtr snapshot() const override { return watch_.latest(); }
    const model::Provenance& provenance() const override { return provenance_; }

    model::Command login() const override;

private:
    /// Where a member is, if that is not where the others say.
    struct Location {
        model::Endpoint dial;
        /// At which the nodes reach it. Unknown if it is only dialled elsewhere.
        model::Endpoint address{};
    };

    model::Result<> openStandalone(const QString& engine);
    model::Result<> locateOne(const client::Target& target, const model::Snapshot& remembered,
                              const std::stop_token& stop);
    /// Call it with the mutex held.
    void publishMembers();
    void dropOutdatedLocations(const model::Snapshot& snapshot);
    model::Command loginWith(const std::string& password) const;
    model::Result<> prepare(const std::stop_token& stop);
    model::Result<client::Route> routeTo(const model::Endpoint& announced) const;
    void follow(const std::vector<const wire::NodesText*>& views);
    void onSnapshot(const model::SnapshotPtr& snapshot, const model::Events& events);

    Listener listener_;
    model::Provenance provenance_;
    client::Target target_;
    client::AddressMap map_;
    std::optional<QSslConfiguration> tls_;
    std::shared_ptr<client::Guard> guard_ = std::make_shared<client::Guard>();
    QString recordingPath_;
    qint64 maxRecordingBytes_ = 0;
    model::Recorder recorder_;
    model::RecordingWriter writer_;

    mutable std::mutex mutex_;
    model::MemberList memberList_;
    std::vector<model::Member> members_;
    /// The seed is known by the host name that it announces, so the others are dialled by theirs.
    bool dialsNames_ = false;
    bool isAlone_ = false;
    bool allowsStandalone_ = false;
    std::atomic<bool> isStandalone_ = false;
    bool sharesNames_ = false;
    client::ZoneMap zones_;
    std::map<model::NodeId, Location> locations_;

    client::Loop io_{u"io"_s, client::Loop::Priority::Low};
    std::unique_ptr<client::Tunnel> tunnel_;
    std::unique_ptr<client::PasswordCommand> passwordCommand_;
    Watch watch_;
};

} // namespace jobs
