// Runs MIGRATE without blocking the node. Only the caller waits for the target. Any other command on a key in flight is
// postponed until that migration has succeeded or failed, so no write to the key can be lost.
#pragma once

#include "server/client.h"
#include "wire/slot.h"

#include <map>
#include <set>

namespace server {

struct Core;

class Migrations {
public:
    struct Job {
        ConnectionId caller{};
        wire::Address target;
        wire::Duration timeout{};
        bool keepsKeys = false;
        bool altersConnection = false; // it sends SELECT, so the connection cannot be reused
        std::size_t preambleCount = 0; // requests that come before the RESTOREs
        wire::Slot slot;
        std::vector<std::string> keys; // one for each RESTORE
        std::string requests;
    };

    explicit Migrations(Core& core) : core_(core) {}

    bool idle() const { return transfers_.empty(); }
    bool inFlight(std::string_view key) const { return keysInFlight_.contains(key); }
    bool owns(ConnectionId connection) const {
        return transfers_.contains(connection) || cachedConnections_.contains(connection);
    }

    void start(Job job);
    void connected(ConnectionId connection);
    void received(ConnectionId connection, std::string_view bytes);
    void closed(ConnectionId connection);
    void tick();

private:
    struct Transfer {
        Job job;
        bool connected = false;
        wire::Time progressAt;
        std::string input;
        std::size_t replyCount = 0;
        std::vector<std::size_t> restored; // positions in `job.keys`
        std::optional<std::string> error;
        bool preambleFailed = false;
    };

    struct CachedConnection {
        wire::Address target;
        wire::Time since;
    };

    static void readReply(Transfer& transfer, std::string_view line);
    void finish(ConnectionId connection);

    Core& core_;
    std::map<ConnectionId, Transfer> transfers_;
    std::map<ConnectionId, CachedConnection>
        cachedConnections_; // a reshard sends thousands of MIGRATEs, too many for a connection each
    std::multiset<std::string, std::less<>> keysInFlight_;
};

} // namespace server
