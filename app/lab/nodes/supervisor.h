// Starts, freezes, kills and stops the node processes of one lab, and checks that a connection reaches one of them. It
// knows nothing of slots or roles. Any thread may call it, and each call returns once it has taken effect.
#pragma once

#include "client/session.h"
#include "lab/nodes/folder.h"
#include "lab/nodes/node_process.h"
#include "lab/nodes/node_resources.h"
#include "model/topology/snapshot.h"

#include <mutex>
#include <stop_token>

namespace lab {

/// Its process exists, running or frozen.
inline bool isAlive(const model::Member& member) {
    return member.process == model::Process::Running || member.process == model::Process::Frozen;
}

class Supervisor {
public:
    using Members = std::vector<model::Member>;

    Supervisor(const client::Loop& io, std::function<void(const Members&)> onChange, Tap::Listener onFrame,
               ClientLog& clients);
    ~Supervisor();
    Q_DISABLE_COPY_MOVE(Supervisor)

    /// Locks the folder and finds the engine. Call it once, before the rest.
    model::Result<> prepare(const Options& options);
    /// Whether the folder holds the nodes of an earlier run.
    bool hasSavedNodes() const { return !manifest_.nodes.isEmpty(); }
    /// Starts the nodes of the earlier run. A node that cannot start stays a member, marked as dead.
    model::Result<> restoreSavedNodes(const std::stop_token& stop);
    /// Starts empty nodes, and returns them in the same order once all answer. If one cannot start, none stays.
    model::Result<Members> launch(const QStringList& names, const std::stop_token& stop);
    /// Writes the present nodes into the manifest, so that they reopen.
    model::Result<> saveManifest();
    /// Kills the node and deletes its folder.
    model::Result<> discard(const model::NodeId& id);
    /// Stops every node. The nodes of a persistent lab save their data first.
    model::Result<> shutDown();

    model::Result<> kill(const model::NodeId& id);
    model::Result<> freeze(const model::NodeId& id);
    /// Resumes a frozen node, or restarts a dead one.
    model::Result<> revive(const model::NodeId& id, const std::stop_token& stop = {});
    /// Kills the node if it runs, and starts it at once. On another engine than the lab's, it starts without its
    /// saved keys, whose format that engine may not know.
    model::Result<> restart(const model::NodeId& id, const std::stop_token& stop,
                            const std::optional<Engine>& engine = {});
    /// Restarts the node at the same address with an empty folder, and so with a new id, under a new name. The old one
    /// stays a member without an address, until it is discarded.
    model::Result<> wipe(const model::NodeId& id, const QString& newName, const std::stop_token& stop);
    /// Kills every node, and starts it on new ports without telling the others.
    model::Result<> moveAll(const std::stop_token& stop);
    /// Puts every node, now and later, in one of this many zones. A shard's nodes get consecutive zones.
    model::Result<> setZones(int count);
    /// Lets `edit` change each member's network faults, and applies them.
    model::Result<> changeNetwork(const std::function<void(model::Member&)>& edit);
    /// Resets the connections of its outside clients.
    model::Result<> resetClients(const model::NodeId& id);

    Members members() const;
    model::Result<model::Member> member(const model::NodeId& id) const;
    Ports announcedPorts(const model::NodeId& id) const;
    QString log(const model::NodeId& id) const;
    /// Lets a session reach our own running nodes, and nothing else. Each must answer CLUSTER MYID with the id in its
    /// nodes.conf.
    client::Directory directory() const;

    const Engine& engine() const { return engine_; }
    const Folder& folder() const { return *folder_; }
    /// The thread on which every NodeProcess of the lab must be made and used.
    const client::Loop& processThread() const { return processThread_; }
    std::chrono::milliseconds nodeTimeout() const { return manifest_.nodeTimeout; }
    bool isTapped() const { return tap_ != nullptr; }

private:
    /// The tap holds two descriptors for each ordered pair of nodes, and passes every ping through twice.
    static constexpr qsizetype maxTappedNodes = 30;

    struct Entry {
        NodeResources resources;
        model::Member member;
        bool listed = false; // whether members() includes it, which needs its id
        std::unique_ptr<NodeProcess> process{};
    };
    using Change = std::function<model::Result<>(Entry&)>;

    /// Runs `work` on the process thread with the lock held, and then calls `onChange_`.
    model::Result<> change(const std::function<model::Result<>()>& work);
    model::Result<> change(const model::NodeId& id, const Change& work);
    /// Adds the nodes, and waits until all answer. They are not listed as members yet.
    model::Result<> startEmptyNodes(const QStringList& names, const std::stop_token& stop);
    void removeEntries(const QStringList& names);
    model::Result<> addEntry(const QString& name);
    void start(Entry& entry) { start(entry, engine_); }
    void start(Entry& entry, const Engine& engine);
    void stop(Entry& entry, model::Process state, const model::Note& cause = {});
    model::Result<> awaitAnswer(const QString& name, const std::stop_token& stop);
    model::Result<> makeReachable(const Entry& entry, const model::Reply& idReply);
    model::Result<> requireTap() const;
    void applyNetworkFaults();
    const Entry* find(const model::NodeId& id) const;

    const client::Loop& io_;
    std::function<void(const Members&)> onChange_;
    Tap::Listener onFrame_;
    ClientLog& clients_;
    Options options_;
    Engine engine_;
    Manifest manifest_;
    std::unique_ptr<Folder> folder_;
    std::unique_ptr<Tap> tap_;
    mutable std::recursive_mutex mutex_;
    std::map<QString, Entry> entries_;
    /// The former identities of wiped nodes, which the other nodes still remember.
    Members ghosts_;
    /// The nodes still dial these ports, so no other lab may have them.
    std::vector<PortClaim> formerPorts_;
    client::Loop processThread_{u"supervisor"_s, client::Loop::Priority::Low};
};

} // namespace lab
