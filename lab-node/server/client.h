// One connection that sends commands: an ordinary client, a replica, or this node's primary.
#pragma once

#include "server/command.h"
#include "server/io.h"

namespace server {

struct Transaction {
    struct Queued {
        const Command* command;
        std::vector<std::string> arguments;
    };

    std::vector<Queued> queue;
    std::size_t bytes = 0;
    bool spoiled = false; // a command was refused, so EXEC will be
};

struct Client {
    enum class Role { Ordinary, Replica, Primary };

    ConnectionId id{};
    Role role = Role::Ordinary;
    std::string name;
    wire::Address address; // the port is the one that a replica says it listens on

    std::string input;
    wire::RequestParser parser;
    std::string output;

    bool authenticated = false;
    bool asking = false;
    bool readsFromReplica = false;
    bool blocked = false; // its command has begun, and the reply will come in a later step
    bool closing = false;
    std::optional<Transaction> transaction;
    bool executingTransaction = false;
    std::int64_t seenOffset = 0; // what WAIT waits for
};

} // namespace server
