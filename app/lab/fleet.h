// The processes of one lab: starting, faulting and stopping them, and vouching for them. It knows nothing of slots
// or roles. Any thread may call it, and each call returns once its effect is in force.
#pragma once

#include "client/session.h"
#include "lab/berth.h"
#include "lab/folder.h"
#include "lab/node_process.h"
#include "model/topology/snapshot.h"

#include <mutex>
#include <stop_token>

namespace lab {

class Fleet {
public:
    using Members = std::vector<model::Member>;

    Fleet(const client::Loop& io, std::function<void(const Members&)> onChange, Tap::Listener onFrame);
    ~Fleet();
    Q_DISABLE_COPY_MOVE(Fleet)

    /// Takes the folder and finds the engine. Call it once, before the rest.
    model::Result<> prepare(const Options& options);
    /// Whether the folder holds the nodes of an earlier run.
    bool hasKeptNodes() const { return !manifest_.nodes.isEmpty(); }
    /// Starts those. One that cannot start stays on the list, as dead.
    model::Result<> restoreKeptNodes(const std::stop_token& stop);
    /// Starts empty nodes, and returns them in the same order once all answer. If one cannot start, none stays.
    model::Result<Members> launch(const QStringList& names, const std::stop_token& stop);
    /// Writes the present nodes into the manifest, so that they reopen.
    model::Result<> keep();
    /// Kills the node and deletes its folder.
    model::Result<> discard(const model::NodeId& id);
    /// Stops every node. Those of a kept lab save their data first.
    model::Result<> shutDown();

    model::Result<> kill(const model::NodeId& id);
    model::Result<> freeze(const model::NodeId& id);
    /// Thaws a frozen node, or restarts a dead one.
    model::Result<> revive(const model::NodeId& id, const std::stop_token& stop = {});
    /// Lets `edit` change each member's network faults, and puts them in force.
    model::Result<> changeNetwork(const std::function<void(model::Member&)>& edit);

    Members members() const;
    Ports announcedPorts(const model::NodeId& id) const;
    QString log(const model::NodeId& id) const;
    /// Lets a session reach our own running nodes, each proven by its id, and nothing else.
    client::Directory directory() const;

    const Engine& engine() const { return engine_; }
    const Folder& folder() const { return *folder_; }
    const client::Loop& supervisor() const { return supervisor_; }
    std::chrono::milliseconds nodeTimeout() const { return manifest_.nodeTimeout; }
    bool isTapped() const { return tap_ != nullptr; }

private:
    struct Entry {
        Berth berth;
        model::Member member;
        bool listed = false; // its id is known
        std::unique_ptr<NodeProcess> process{};
    };
    using Change = std::function<model::Result<>(Entry&)>;

    /// Runs on the supervisor's thread with the lock held, and then tells the listener.
    model::Result<> change(const std::function<model::Result<>()>& work);
    model::Result<> change(const model::NodeId& id, const Change& work);
    /// Adds the nodes, and waits until all answer. They are not listed as members yet.
    model::Result<> startEmptyNodes(const QStringList& names, const std::stop_token& stop);
    void removeEntries(const QStringList& names);
    model::Result<> addEntry(const QString& name);
    void start(Entry& entry);
    void stop(Entry& entry, model::Process state, const model::Note& cause = {});
    model::Result<> awaitAnswer(const QString& name, const std::stop_token& stop);
    model::Result<> makeReachable(const Entry& entry, const model::Reply& idReply);
    void applyNetworkFaults();
    const Entry* find(const model::NodeId& id) const;

    const client::Loop& io_;
    std::function<void(const Members&)> onChange_;
    Tap::Listener onFrame_;
    Options options_;
    Engine engine_;
    Manifest manifest_;
    std::unique_ptr<Folder> folder_;
    std::unique_ptr<Tap> tap_;
    mutable std::recursive_mutex mutex_;
    std::map<QString, Entry> entries_;
    client::Loop supervisor_{u"supervisor"_s, client::Loop::Manner::Yields};
};

} // namespace lab
