// The parts of a node, and the few operations that all of them share.
#pragma once

#include "cluster/cluster.h"
#include "server/aof.h"
#include "server/feed.h"
#include "server/migrations.h"
#include "server/settings.h"
#include "server/snapshots.h"
#include "server/statistics.h"
#include "server/upstream.h"
#include "store/keyspace.h"

namespace server {

/// The stream of writes that this node's data is the result of.
struct History {
    std::string id;
    std::int64_t offset = 0;
    bool recording = false; // until there has been a replica, nobody needs the stream
};

/// What only the host knows about the process.
struct Process {
    std::int64_t id = 0;
    std::uint64_t seed = 0;
};

/// What CLIENT PAUSE has asked for.
struct Pause {
    wire::Time until;
    bool holdsReads = false;
};

struct Core {
    Core(Settings initialSettings, const Process& host, wire::Time start);
    Core(const Core&) = delete;
    Core& operator=(const Core&) = delete;

    bool isReplica() const { return upstream.primary().has_value(); }
    bool writesArePaused() const { return now < pause.until || (cluster && cluster->writesArePaused()); }
    bool admits(const Client& client) const { return client.authenticated || settings.password.empty(); }
    void advanceTo(wire::Time time);
    std::size_t usedMemoryBytes() const;
    std::string randomId();

    void log(const auto&... parts) { effects.log.push_back(wire::concat(parts...)); }
    ConnectionId dial(const wire::Address& address);
    void send(ConnectionId connection, std::string bytes) { effects.sends.push_back({connection, std::move(bytes)}); }
    void close(ConnectionId connection) { effects.closes.push_back(connection); }

    /// Lets a blocked client go on later in this step, and gives it for the reply. Null if it has left.
    Client* unblock(ConnectionId id);
    /// Closes a client's connection later in this step, after sending what it has been told.
    void drop(ConnectionId id);

    /// The key, unless it is missing or has expired. A primary deletes an expired key that it comes across.
    store::Entry* findLive(wire::Slot slot, std::string_view key);
    bool hasExpired(const store::Entry& entry) const;
    /// Deletes a bounded number of expired keys.
    void deleteExpired();
    /// Deletes a key that no client's command deleted, and tells the replicas.
    void deleteEverywhere(wire::Slot slot, store::Entry& entry);

    Settings settings;
    Process process;
    wire::Time startedAt;
    wire::Time now;
    Tick lastTick;
    store::Random random;
    std::string runId;
    Effects effects;

    store::Keyspace keyspace;
    History history;
    Statistics statistics;
    Pause pause;
    Watches watches;
    std::map<ConnectionId, Client> clients;
    std::vector<ConnectionId> woken; // clients to be served again before the step ends
    std::vector<ConnectionId> held;  // clients whose next command must wait, in the order of their arrival
    KeyList keysOfRequest;           // kept for its capacity

    Feed feed{*this};
    Aof aof{*this};
    Upstream upstream{*this};
    Migrations migrations{*this};
    Snapshots snapshots;
    std::optional<cluster::Cluster> cluster;

private:
    std::uint64_t lastDialled_ = 0;
};

/// Empties a buffer. A small one keeps its memory for the next use.
void recycle(std::string& buffer);

} // namespace server
