// A cluster client for commands that are sent one at a time. It returns each redirect along with the reply, so that the
// console and the experiments can show them.
#pragma once

#include "jobs/cluster/watch.h"
#include "model/base/command_table.h"

namespace jobs {

class RoutedClient {
public:
    RoutedClient(std::unique_ptr<client::Session> session, Watch& watch, model::CommandTable table);

    /// Sends to the given node, or else to the owner of the first key, and follows redirects. Inside a transaction
    /// everything goes to the node that took the MULTI, and a redirect is an answer like any other.
    model::Result<model::Exchanges> send(const model::Command& command, std::optional<model::NodeId> to = {});

    /// Sends each command by key. A transaction goes to the owner of its first key.
    model::Result<model::Exchanges> sendAll(const model::Commands& commands);

private:
    const model::Node* addressee(const model::Snapshot& snapshot, const model::Command& command,
                                 std::optional<model::NodeId> to) const;

    std::unique_ptr<client::Session> session_;
    Watch& watch_;
    model::CommandTable table_;
    model::Endpoint last_;
    bool inTransaction_ = false;
};

/// Asks any node that answers.
model::Result<model::CommandTable> fetchCommandTable(client::Session& session, const model::Snapshot& snapshot);

} // namespace jobs
