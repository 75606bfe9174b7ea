#include "lab/nodes/supervisor.h"

#include "jobs/cluster/checked_commands.h"
#include "model/topology/names.h"
#include "platform/descriptor.h"

#include <thread>

namespace lab {
namespace {

using namespace std::chrono_literals;
using model::fail;
using model::NodeId;
using model::Process;
using model::Result;

/// A node of a persistent lab loads all of its keys when it starts, and saves them when it stops.
constexpr auto startTimeout = 30s;
constexpr auto saveTimeout = 30s;

} // namespace

Supervisor::Supervisor(const client::Loop& io, std::function<void(const Members&)> onChange, Tap::Listener onFrame,
                       ClientLog& clients)
    : io_(io), onChange_(std::move(onChange)), onFrame_(std::move(onFrame)), clients_(clients) {}

Supervisor::~Supervisor() {
    std::ignore = shutDown();
    processThread_.call([this] { folder_.reset(); });
}

Result<> Supervisor::prepare(const Options& options) {
    options_ = options;
    folder_ = TRY(processThread_.call([&] { return Folder::open(options.folder); }));
    manifest_ = options.reset ? Manifest() : folder_->manifest();
    // A folder may come from anyone, so it can choose among the known engines but not name a program to run.
    const bool known = manifest_.engine == u"redis-server" || manifest_.engine == u"valkey-server";
    const QString savedEngine = known ? manifest_.engine : u"lab-node"_s;
    engine_ = TRY(findEngine(options.engine.isEmpty() ? savedEngine : options.engine));
    manifest_.engine = engine_.name();
    manifest_.nodeTimeout = options.nodeTimeout.value_or(manifest_.nodeTimeout);
    manifest_.zones = options.zones > 0 ? options.zones : manifest_.zones;
    platform::raiseDescriptorLimit();
    const qsizetype nodeCount =
        hasSavedNodes() ? manifest_.nodes.size() : qsizetype{options.primaries} * (options.replicas + 1);
    if (nodeCount <= maxTappedNodes) {
        tap_ = std::make_unique<Tap>(clients_);
        tap_->setListener(onFrame_);
    }
    if (options.reset) {
        const QStringList old = folder_->manifest().nodes;
        TRY(folder_->save(manifest_));
        for (const QString& name : old) {
            folder_->nodeDir(name).removeRecursively();
        }
    }
    return {};
}

Result<> Supervisor::restoreSavedNodes(const std::stop_token& stop) {
    const auto restore = [this]() -> Result<> {
        std::map<NodeId, Ports> ports;
        for (const QString& name : std::as_const(manifest_.nodes)) {
            TRY(addEntry(name));
            Entry& entry = entries_.at(name);
            entry.member.id = TRY(entry.resources.savedId());
            entry.listed = true;
            ports[entry.member.id] = entry.resources.announced;
        }
        for (auto& [name, entry] : entries_) {
            TRY(entry.resources.rewritePorts(ports));
        }
        for (auto& [name, entry] : entries_) {
            start(entry);
        }
        return {};
    };
    TRY(change(restore));
    for (const QString& name : std::as_const(manifest_.nodes)) {
        std::ignore = awaitAnswer(name, stop);
    }
    return {};
}

Result<Supervisor::Members> Supervisor::launch(const QStringList& names, const std::stop_token& stop) {
    if (const auto started = startEmptyNodes(names, stop); !started) {
        removeEntries(names);
        return started.failure();
    }
    Members launched;
    const auto listAsMembers = [&]() -> Result<> {
        for (const QString& name : names) {
            // The lab may have been shut down meanwhile.
            if (!entries_.contains(name)) {
                return jobs::cancelled();
            }
            entries_.at(name).listed = true;
            launched.push_back(entries_.at(name).member);
        }
        applyNetworkFaults();
        return {};
    };
    TRY(change(listAsMembers));
    return launched;
}

Result<> Supervisor::startEmptyNodes(const QStringList& names, const std::stop_token& stop) {
    const auto addAndStart = [&]() -> Result<> {
        for (const QString& name : names) {
            TRY(folder_->clearNodeDir(name));
            TRY(addEntry(name));
        }
        for (const QString& name : names) {
            start(entries_.at(name));
        }
        return {};
    };
    TRY(change(addAndStart));
    for (const QString& name : names) {
        TRY(awaitAnswer(name, stop));
    }
    return {};
}

void Supervisor::removeEntries(const QStringList& names) {
    std::ignore = change([&]() -> Result<> {
        for (const QString& name : names) {
            if (auto entry = entries_.extract(name)) {
                stop(entry.mapped(), Process::Killed);
            }
        }
        applyNetworkFaults();
        return {};
    });
}

Result<> Supervisor::saveManifest() {
    return change([this] {
        Members byPort = members();
        std::erase_if(byPort, [](const model::Member& member) { return !member.endpoint.isKnown(); });
        std::ranges::sort(byPort, {}, &model::Member::endpoint);
        manifest_.nodes.clear();
        for (const model::Member& member : byPort) {
            manifest_.nodes << member.name;
        }
        return folder_->save(manifest_);
    });
}

Result<> Supervisor::discard(const NodeId& id) {
    bool wasGhost = false;
    TRY(change([&]() -> Result<> {
        wasGhost = std::erase_if(ghosts_, [&](const model::Member& ghost) { return ghost.id == id; }) > 0;
        return {};
    }));
    if (wasGhost) {
        return {};
    }
    QDir dir;
    const auto killAndRemove = [&](Entry& entry) -> Result<> {
        stop(entry, Process::Killed);
        dir = entry.resources.dir;
        entries_.erase(QString(entry.resources.name));
        applyNetworkFaults();
        return {};
    };
    TRY(change(id, killAndRemove));
    TRY(saveManifest());
    dir.removeRecursively();
    return {};
}

Result<> Supervisor::shutDown() {
    return processThread_.call([this]() -> Result<> {
        if (tap_) {
            tap_->setListener({});
        }
        std::unique_lock lock(mutex_);
        auto entries = std::exchange(entries_, {});
        lock.unlock();
        std::erase_if(entries, [](const auto& entry) { return !entry.second.process; });
        if (entries.empty() || !folder_->isKept()) {
            return {};
        }
        for (auto& [name, entry] : entries) {
            entry.process->terminate();
        }
        const QDeadlineTimer deadline(saveTimeout);
        QStringList unsaved;
        for (auto& [name, entry] : entries) {
            if (!entry.process->awaitExit(deadline)) {
                unsaved << entry.member.name;
            }
        }
        if (!unsaved.isEmpty()) {
            return fail(Tr::tr("%1: the latest keys of %2 could not be saved. Check the free space there.")
                            .arg(folder_->path(), model::someOf(unsaved)));
        }
        return {};
    });
}

Result<> Supervisor::setZones(int count) {
    if (count < 0 || count > maxZones) {
        return fail(Tr::tr("A lab has up to %1 zones.").arg(maxZones));
    }
    return change([&] {
        manifest_.zones = count;
        return folder_->save(manifest_);
    });
}

Supervisor::Members Supervisor::members() const {
    const std::scoped_lock lock(mutex_);
    Members members = ghosts_;
    for (const auto& [name, entry] : entries_) {
        if (entry.listed) {
            members.push_back(entry.member);
            if (manifest_.zones > 0) {
                members.back().assignedZone =
                    u"zone-%1"_s.arg((entry.member.family + model::rankOf(name) - 1) % manifest_.zones + 1);
            }
        }
    }
    return members;
}

Result<model::Member> Supervisor::member(const NodeId& id) const {
    const Members all = members();
    const auto found = std::ranges::find(all, id, &model::Member::id);
    if (found == all.end()) {
        return fail(Tr::tr("That is not a node of this lab."));
    }
    return *found;
}

QString Supervisor::log(const NodeId& id) const {
    const std::scoped_lock lock(mutex_);
    const Entry* entry = find(id);
    return entry ? readLog(entry->resources.dir) : QString();
}

Result<> Supervisor::change(const std::function<Result<>()>& work) {
    return processThread_.call([&] {
        const std::scoped_lock lock(mutex_);
        Result<> result = work();
        onChange_(members());
        return result;
    });
}

Result<> Supervisor::change(const NodeId& id, const Change& work) {
    return change([&]() -> Result<> {
        const Entry* entry = find(id);
        if (!entry) {
            return fail(Tr::tr("That is not a node of this lab."));
        }
        return work(entries_.at(entry->member.name));
    });
}

Result<> Supervisor::addEntry(const QString& name) {
    const NodeResources resources =
        TRY(NodeResources::claim(name, folder_->nodeDir(name), options_.firstPort, isTapped()));
    entries_.emplace(name, Entry{resources, {{}, name, model::familyOf(name), resources.endpoint(), Process::Killed}});
    return {};
}

void Supervisor::start(Entry& entry, const Engine& engine) {
    // A persistent lab saves each minute in which a key changed. With a save rule, a node also saves on SIGTERM.
    const QStringList saving{u"--save"_s, folder_->isKept() ? u"60 1"_s : QString()};
    entry.member.process = Process::Running;
    entry.member.causeOfDeath = {};
    const auto onDeath = [this, &entry](const model::Note& cause) {
        const std::scoped_lock lock(mutex_);
        entry.member.process = Process::Died;
        entry.member.causeOfDeath = cause;
        if (tap_) {
            tap_->close(entry.resources.announced.client);
        }
        onChange_(members());
    };
    const QStringList arguments = saving + entry.resources.clusterArguments(nodeTimeout()) + engine.extraArguments;
    entry.process =
        std::make_unique<NodeProcess>(engine, entry.resources.dir, entry.resources.real.client, arguments, onDeath);
}

void Supervisor::stop(Entry& entry, Process state, const model::Note& cause) {
    if (tap_) {
        tap_->close(entry.resources.announced.client);
    }
    entry.process.reset();
    entry.member.process = state;
    entry.member.causeOfDeath = cause;
}

Result<> Supervisor::awaitAnswer(const QString& name, const std::stop_token& stop) {
    const auto current = [&] {
        const std::scoped_lock lock(mutex_);
        const auto entry = entries_.find(name);
        return entry == entries_.end() ? model::Member{{}, name, 0, {}, Process::Killed} : entry->second.member;
    };
    client::Session session(io_, directory());
    // Short, so that the loop below soon notices a stop request or the death of the node.
    session.setTimeout(1s);
    const model::Time deadline = model::Clock::now() + startTimeout;
    model::Reply reply = model::Reply::lost({});
    while (isAlive(current()) && model::Clock::now() < deadline && !stop.stop_requested()) {
        reply = session.ask(current().endpoint, {"CLUSTER", "MYID"});
        if (!reply.failed()) {
            break;
        }
        std::this_thread::sleep_for(3ms);
    }
    return change([&]() -> Result<> {
        if (stop.stop_requested() || !entries_.contains(name)) {
            return jobs::cancelled();
        }
        Entry& entry = entries_.at(name);
        if (isAlive(entry.member)) {
            const Result<> reachable = makeReachable(entry, reply);
            if (reachable) {
                entry.member.id = *NodeId::parse(reply.text);
                return {};
            }
            this->stop(entry, Process::Died, model::Note::verbatim(model::reason(reachable.failure()) + u'.'));
        }
        return fail(Tr::tr("%1 could not start. %2").arg(name, entry.member.causeOfDeath.text()));
    });
}

const Supervisor::Entry* Supervisor::find(const NodeId& id) const {
    const auto entry = std::ranges::find_if(
        entries_, [&](const auto& named) { return named.second.listed && named.second.member.id == id; });
    return entry == entries_.end() ? nullptr : &entry->second;
}

} // namespace lab
