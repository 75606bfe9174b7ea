#include "lab/fleet.h"

#include "jobs/cluster/orders.h"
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

/// The tap holds two descriptors for each ordered pair of nodes, and passes every ping through twice.
constexpr qsizetype mostTappedNodes = 30;
constexpr auto startPatience = 30s;
constexpr auto savePatience = 30s;

bool isAlive(const model::Member& member) {
    return member.process == Process::Running || member.process == Process::Frozen;
}

} // namespace

Fleet::Fleet(const client::Loop& io, std::function<void(const Members&)> onChange, Tap::Listener onFrame)
    : io_(io), onChange_(std::move(onChange)), onFrame_(std::move(onFrame)) {}

Fleet::~Fleet() {
    std::ignore = shutDown();
    supervisor_.call([this] { folder_.reset(); });
}

Result<> Fleet::prepare(const Options& options) {
    options_ = options;
    auto folder = supervisor_.call([&] { return Folder::open(options.folder); });
    if (!folder) {
        return folder.failure();
    }
    folder_ = std::move(*folder);
    manifest_ = options.reset ? Manifest() : folder_->manifest();
    // A folder may come from anyone, so it can choose among the known engines but not name a program to run.
    const bool known = manifest_.engine == u"redis-server" || manifest_.engine == u"valkey-server";
    const QString kept = known ? manifest_.engine : u"lab-node"_s;
    const auto engine = findEngine(options.engine.isEmpty() ? kept : options.engine);
    if (!engine) {
        return engine.failure();
    }
    engine_ = *engine;
    manifest_.engine = engine_.name();
    manifest_.nodeTimeout = options.nodeTimeout.value_or(manifest_.nodeTimeout);
    platform::raiseDescriptorLimit();
    if ((hasKeptNodes() ? manifest_.nodes.size() : qsizetype{options.primaries} * (options.replicas + 1)) <=
        mostTappedNodes) {
        tap_ = std::make_unique<Tap>();
        tap_->setListener(onFrame_);
    }
    if (options.reset) {
        const QStringList old = folder_->manifest().nodes;
        if (auto emptied = folder_->save(manifest_); !emptied) {
            return emptied;
        }
        for (const QString& name : old) {
            folder_->nodeDir(name).removeRecursively();
        }
    }
    return {};
}

Result<> Fleet::restoreKeptNodes(const std::stop_token& stop) {
    auto started = change([this]() -> Result<> {
        std::map<NodeId, Ports> ports;
        for (const QString& name : std::as_const(manifest_.nodes)) {
            if (auto added = addEntry(name); !added) {
                return added;
            }
            Entry& entry = entries_.at(name);
            const auto id = entry.berth.savedId();
            if (!id) {
                return id.failure();
            }
            entry.member.id = *id;
            entry.listed = true;
            ports[*id] = entry.berth.announced;
        }
        for (auto& [name, entry] : entries_) {
            if (auto rewritten = entry.berth.readdress(ports); !rewritten) {
                return rewritten;
            }
        }
        for (auto& [name, entry] : entries_) {
            start(entry);
        }
        return {};
    });
    for (auto name = manifest_.nodes.cbegin(); started && name != manifest_.nodes.cend(); ++name) {
        std::ignore = awaitAnswer(*name, stop);
    }
    return started;
}

Result<Fleet::Members> Fleet::launch(const QStringList& names, const std::stop_token& stop) {
    auto done = change([&]() -> Result<> {
        for (const QString& name : names) {
            const auto cleared = folder_->clearNodeDir(name);
            if (auto added = cleared ? addEntry(name) : cleared; !added) {
                return added;
            }
        }
        for (const QString& name : names) {
            start(entries_.at(name));
        }
        return {};
    });
    for (auto name = names.begin(); done && name != names.end(); ++name) {
        done = awaitAnswer(*name, stop);
    }
    Members launched;
    std::ignore = change([&]() -> Result<> {
        for (const QString& name : names) {
            if (done && !entries_.contains(name)) {
                done = jobs::cancelled();
            } else if (done) {
                entries_.at(name).listed = true;
                launched.push_back(entries_.at(name).member);
            } else if (auto entry = entries_.extract(name)) {
                this->stop(entry.mapped(), Process::Killed);
            }
        }
        applyNetworkFaults();
        return {};
    });
    return done ? Result<Members>(launched) : done.failure();
}

Result<> Fleet::keep() {
    return change([this] {
        Members byPort = members();
        std::ranges::sort(byPort, {}, &model::Member::endpoint);
        manifest_.nodes.clear();
        for (const model::Member& member : byPort) {
            manifest_.nodes << member.name;
        }
        return folder_->save(manifest_);
    });
}

Result<> Fleet::discard(const NodeId& id) {
    QDir dir;
    auto done = change(id, [&](Entry& entry) -> Result<> {
        stop(entry, Process::Killed);
        dir = entry.berth.dir;
        entries_.erase(QString(entry.berth.name));
        applyNetworkFaults();
        return {};
    });
    done = done ? keep() : done;
    if (done) {
        dir.removeRecursively();
    }
    return done;
}

Result<> Fleet::shutDown() {
    return supervisor_.call([this]() -> Result<> {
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
            entry.process->askToQuit();
        }
        const QDeadlineTimer deadline(savePatience);
        QStringList unsaved;
        for (auto& [name, entry] : entries) {
            if (!entry.process->awaitExit(deadline)) {
                unsaved << entry.member.name;
            }
        }
        return unsaved.isEmpty()
                   ? Result<>()
                   : fail(Tr::tr("%1: the latest keys of %2 could not be saved. Check the free space there.")
                              .arg(folder_->path(), model::someOf(unsaved)));
    });
}

Result<> Fleet::kill(const NodeId& id) {
    return change(id, [this](Entry& entry) -> Result<> {
        if (!isAlive(entry.member)) {
            return fail(Tr::tr("%1 is not running.").arg(entry.member.name));
        }
        stop(entry, Process::Killed);
        return {};
    });
}

Result<> Fleet::freeze(const NodeId& id) {
    return change(id, [](Entry& entry) -> Result<> {
        if (entry.member.process != Process::Running) {
            return fail(Tr::tr("%1 is not running.").arg(entry.member.name));
        }
        entry.process->freeze();
        entry.member.process = Process::Frozen;
        return {};
    });
}

Result<> Fleet::revive(const NodeId& id, const std::stop_token& stop) {
    QString restarted;
    auto done = change(id, [&](Entry& entry) -> Result<> {
        if (entry.member.process == Process::Running) {
            return fail(Tr::tr("%1 is running already.").arg(entry.member.name));
        }
        if (entry.member.process == Process::Frozen) {
            entry.process->thaw();
            entry.member.process = Process::Running;
        } else {
            start(entry);
            restarted = entry.member.name;
        }
        return {};
    });
    return restarted.isEmpty() ? done : awaitAnswer(restarted, stop);
}

Result<> Fleet::changeNetwork(const std::function<void(model::Member&)>& edit) {
    if (!tap_) {
        return fail(Tr::tr("A lab that starts with more than %1 has no tap, so its network cannot be changed.")
                        .arg(model::countNodes(mostTappedNodes)));
    }
    return change([&]() -> Result<> {
        for (auto& [name, entry] : entries_) {
            edit(entry.member);
        }
        applyNetworkFaults();
        return {};
    });
}

Fleet::Members Fleet::members() const {
    const std::scoped_lock lock(mutex_);
    Members members;
    for (const auto& [name, entry] : entries_) {
        if (entry.listed) {
            members.push_back(entry.member);
        }
    }
    return members;
}

Ports Fleet::announcedPorts(const NodeId& id) const {
    const std::scoped_lock lock(mutex_);
    const Entry* entry = find(id);
    return entry ? entry->berth.announced : Ports();
}

QString Fleet::log(const NodeId& id) const {
    const std::scoped_lock lock(mutex_);
    const Entry* entry = find(id);
    return entry ? readLog(entry->berth.dir) : QString();
}

client::Directory Fleet::directory() const {
    return [this](const model::Endpoint& endpoint) -> Result<client::Route> {
        const std::scoped_lock lock(mutex_);
        for (const auto& [name, entry] : entries_) {
            if (entry.member.endpoint != endpoint) {
                continue;
            }
            if (!isAlive(entry.member)) {
                return fail(model::Note(model::Note::Kind::NotRunning, name));
            }
            const auto isOurs = [berth = Berth{name, entry.berth.dir.path()}](const model::Reply& reply) {
                const auto id = berth.savedId();
                return id && id->view() == reply.text;
            };
            return client::Route{{endpoint.host, entry.berth.real.client},
                                 {"CLUSTER", "MYID"},
                                 isOurs,
                                 model::Note(model::Note::Kind::OtherServerAnswers)};
        }
        return fail(model::Note(model::Note::Kind::NotInLab));
    };
}

Result<> Fleet::change(const std::function<Result<>()>& work) {
    return supervisor_.call([&] {
        const std::scoped_lock lock(mutex_);
        Result<> result = work();
        onChange_(members());
        return result;
    });
}

Result<> Fleet::change(const NodeId& id, const Change& work) {
    return change([&]() -> Result<> {
        const Entry* entry = find(id);
        return entry ? work(entries_.at(entry->member.name)) : fail(Tr::tr("That is not a node of this lab."));
    });
}

Result<> Fleet::addEntry(const QString& name) {
    const auto berth = Berth::claim(name, folder_->nodeDir(name), options_.firstPort, isTapped());
    if (!berth) {
        return berth.failure();
    }
    entries_.emplace(name, Entry{*berth, {{}, name, model::familyOf(name), berth->endpoint(), Process::Killed}});
    return {};
}

void Fleet::start(Entry& entry) {
    const QStringList saving{u"--save"_s, folder_->isKept() ? u"60 1"_s : QString()};
    entry.member.process = Process::Running;
    entry.member.causeOfDeath = {};
    entry.process =
        std::make_unique<NodeProcess>(engine_, entry.berth.dir, entry.berth.real.client,
                                      saving + entry.berth.clusterArguments(nodeTimeout()) + engine_.extraArguments,
                                      [this, &entry](const model::Note& cause) {
                                          const std::scoped_lock lock(mutex_);
                                          entry.member.process = Process::Died;
                                          entry.member.causeOfDeath = cause;
                                          if (tap_) {
                                              tap_->close(entry.berth.announced.client);
                                          }
                                          onChange_(members());
                                      });
}

void Fleet::stop(Entry& entry, Process state, const model::Note& cause) {
    if (tap_) {
        tap_->close(entry.berth.announced.client);
    }
    entry.process.reset();
    entry.member.process = state;
    entry.member.causeOfDeath = cause;
}

Result<> Fleet::awaitAnswer(const QString& name, const std::stop_token& stop) {
    const auto current = [&] {
        const std::scoped_lock lock(mutex_);
        const auto entry = entries_.find(name);
        return entry == entries_.end() ? model::Member{{}, name, 0, {}, Process::Killed} : entry->second.member;
    };
    client::Session session(io_, directory());
    session.setPatience(1s);
    const model::Time deadline = model::Clock::now() + startPatience;
    model::Reply reply = model::Reply::lost({});
    while (isAlive(current()) && model::Clock::now() < deadline && !stop.stop_requested() &&
           (reply = session.ask(current().endpoint, {"CLUSTER", "MYID"})).failed()) {
        std::this_thread::sleep_for(3ms);
    }
    return change([&]() -> Result<> {
        if (stop.stop_requested() || !entries_.contains(name)) {
            return jobs::cancelled();
        }
        Entry& entry = entries_.at(name);
        if (isAlive(entry.member)) {
            // The tap opens only now, so that it never leads anyone to a stranger on the node's own port.
            Result<> reachable = reply.failed() ? wire::Failure{reply.text} : Result<>();
            if (reachable && tap_) {
                reachable = tap_->open(entry.berth.announced, entry.berth.real);
            }
            if (reachable) {
                entry.member.id = *NodeId::parse(reply.text);
                return {};
            }
            this->stop(entry, Process::Died, model::Note::verbatim(model::reason(reachable.failure()) + u'.'));
        }
        return fail(Tr::tr("%1 could not start. %2").arg(name, entry.member.causeOfDeath.text()));
    });
}

void Fleet::applyNetworkFaults() {
    Tap::Faults faults;
    for (auto& [name, from] : entries_) {
        from.member.cutTo.removeIf([this](const NodeId& id) { return find(id) == nullptr; });
        faults.delays[from.berth.announced.client] = from.member.delay;
        for (const auto& [otherName, to] : entries_) {
            if (!from.member.reaches(to.member)) {
                faults.cuts.emplace(from.berth.announced.client, to.berth.announced.client);
            }
        }
    }
    if (tap_) {
        tap_->setFaults(std::move(faults));
    }
}

const Fleet::Entry* Fleet::find(const NodeId& id) const {
    const auto entry = std::ranges::find_if(
        entries_, [&](const auto& named) { return named.second.listed && named.second.member.id == id; });
    return entry == entries_.end() ? nullptr : &entry->second;
}

} // namespace lab
