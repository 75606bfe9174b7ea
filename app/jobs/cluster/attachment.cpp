#include "jobs/cluster/attachment.h"

#include "client/info.h"
#include "jobs/cluster/checked_commands.h"

#include <QHostAddress>

namespace jobs {
namespace {

using model::Endpoint;
using model::fail;
using model::Reply;
using model::Result;

const model::Command clusterNodes{"CLUSTER", "NODES"};

/// Advice for an error that contains this text. Redis has no error code for a server with clustering off.
struct Hint {
    QStringView errorText;
    const char* advice;
};

constexpr auto hints = std::to_array<Hint>({
    {u"NOAUTH", QT_TRANSLATE_NOOP("Tr", "It needs a password.")},
    {u"WRONGPASS", QT_TRANSLATE_NOOP("Tr", "Check the user and the password.")},
    {u"NOPERM", QT_TRANSLATE_NOOP("Tr", "The account needs at least +cluster|nodes.")},
    {u"cluster support disabled",
     QT_TRANSLATE_NOOP("Tr", "To see how its keys would spread over a cluster, survey its RDB file.")},
});

wire::Failure explain(const Reply& reply, const client::Target& target) {
    const QString words = model::displayReply(reply);
    for (const auto& [errorText, advice] : hints) {
        if (words.contains(errorText)) {
            return fail(words + (words.endsWith(u'.') ? u" "_s : u". "_s) + Tr::tr(advice));
        }
    }
    return fail(reply.kind == Reply::Kind::Lost
                    ? words
                    : Tr::tr("%1 does not answer as a cluster node does.").arg(target.seed.text()));
}

/// Whether the view is that of the node with this id.
bool isViewOf(const model::NodeId& id, const Reply& reply) {
    const auto view = wire::parseNodesText(reply.text);
    return view && view->myself() && view->myself()->id == id;
}

} // namespace

Attachment::Attachment(Listener listener, Watch::PollRate pollRate)
    : listener_(std::move(listener)),
      watch_(Attachment::session(), pollRate, std::bind_front(&Attachment::take, this)) {}

Result<> Attachment::prepare(const std::stop_token& stop) {
    map_ = TRY(client::AddressMap::parse(target_.mappings));
    if (target_.needsTls()) {
        tls_ = TRY(target_.tlsConfiguration());
    }
    if (!target_.sshHost.isEmpty()) {
        tunnel_ = std::make_unique<client::Tunnel>(io_, target_);
        TRY(tunnel_->open(stop));
    }
    return {};
}

Result<> Attachment::open(const client::Target& target, const std::stop_token& stop,
                          const std::vector<model::Member>& known) {
    target_ = target;
    TRY(prepare(stop));
    const auto toSeed = session();
    toSeed->stopOn(stop);
    const model::Replies replies = toSeed->askMany(target.seed, {clusterNodes, {"INFO", "server"}});
    if (stop.stop_requested()) {
        return cancelled();
    }
    auto view = wire::parseNodesText(replies[0].text);
    if (replies[0].failed() || !view || !view->myself()) {
        return explain(replies[0], target);
    }
    if (view->nodes.size() > model::maxNodes) {
        return fail(Tr::tr("The cluster has more than %1.").arg(model::countNodes(model::maxNodes)));
    }
    if (mustBeAlone_ && (view->nodes.size() > 1 || !view->myself()->slots.empty())) {
        return fail(Tr::tr("%1 owns slots or knows other nodes, and meeting it would merge two clusters. Add only a "
                           "new, empty node.")
                        .arg(target.seed.text()));
    }
    provenance_ = {client::Info(replies[1]).engine(), false, QDateTime::currentDateTime()};
    {
        const std::scoped_lock lock(mutex_);
        memberList_ = model::MemberList(known);
        dialsNames_ = std::ranges::count(view->nodes, target.seed.host, &wire::NodeLine::hostName) > 0;
    }
    follow({&*view});
    return {};
}

Result<> Attachment::openAlone(const client::Target& target, const std::stop_token& stop) {
    mustBeAlone_ = true;
    return open(target, stop);
}

std::unique_ptr<client::Session> Attachment::session(client::Observer observer) const {
    return std::make_unique<client::Session>(io_, std::bind_front(&Attachment::routeTo, this), std::move(observer),
                                             guard_);
}

model::Command Attachment::login() const {
    if (!target_.user.isEmpty()) {
        return {"AUTH2", target_.user.toStdString(), target_.password};
    }
    return target_.password.empty() ? model::Command() : model::Command{"AUTH", target_.password};
}

Result<client::Route> Attachment::routeTo(const Endpoint& announced) const {
    // A node that prefers host names and has none announces itself as "?".
    if (announced.host == "?") {
        return fail(model::Note(model::Note::Kind::NoAnnouncedHostName));
    }
    const std::scoped_lock lock(mutex_);
    const auto member = std::ranges::find_if(members_, [&](const model::Member& each) {
        return each.endpoint == announced || Endpoint{each.hostName, each.endpoint.port} == announced;
    });
    // The password goes to the seed, and to those that the cluster lists as its members.
    if (!announced.isKnown() || (member == members_.end() && !members_.empty())) {
        return fail(model::Note(model::Note::Kind::NotInCluster));
    }
    client::Route route{announced, clusterNodes, [](const Reply& reply) { return !reply.failed(); }};
    std::vector<std::string> names{target_.serverName.toStdString()};
    if (member != members_.end()) {
        const Endpoint named{member->hostName, announced.port};
        route.dial =
            map_.find(member->endpoint)
                .value_or(map_.find(named).value_or(dialsNames_ && named.isKnown() ? named : member->endpoint));
        route.accepts = std::bind_front(isViewOf, member->id);
        route.ifNotAccepted = model::Note(model::Note::Kind::OtherNodeAnswers);
        names.insert(names.end(), {member->hostName, member->endpoint.host});
    }
    route.login = login();
    if (!route.login.empty()) {
        route.login.front() = "AUTH";
    }
    if (tls_) {
        // A cluster often has one certificate, for the name by which it is known.
        names.insert(names.end(), {route.dial.host, target_.seed.host});
        std::erase(names, "");
        std::ranges::stable_partition(
            names, [](const std::string& name) { return QHostAddress(QString::fromStdString(name)).isNull(); });
        route.tls = {*tls_, {}};
        std::ranges::transform(names, std::back_inserter(route.tls->names), QString::fromStdString);
    }
    if (tunnel_) {
        route.tunnel = std::bind_front(&client::Tunnel::requestSocket, tunnel_.get(), route.dial);
    }
    return route;
}

void Attachment::follow(const std::vector<const wire::NodesText*>& views) {
    const std::scoped_lock lock(mutex_);
    if (views.empty() || !memberList_.update(views)) {
        return;
    }
    members_ = memberList_.members();
    // A node that has never met another does not know its own address.
    if (members_.size() == 1 && members_.front().endpoint.host.empty()) {
        members_.front().endpoint = target_.seed;
    }
    watch_.setMembers(members_);
}

void Attachment::take(const model::SnapshotPtr& snapshot, const model::Events& events) {
    std::vector<const wire::NodesText*> views;
    for (const model::Node& node : snapshot->nodes) {
        // One that has been reset knows only itself, and must not make us forget the rest.
        if (node.answers() && (node.report.view->nodes.size() > 1 || snapshot->nodes.size() == 1)) {
            views.push_back(node.report.view.get());
        }
    }
    follow(views);
    if (listener_) {
        listener_(snapshot, recorder_.next(snapshot, events));
    }
}

} // namespace jobs
