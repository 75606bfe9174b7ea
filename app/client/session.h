// A Session is a set of connections, one to each node of a cluster that it has talked to. Each job has its own, so that
// a transaction in the console or a long MIGRATE holds up nobody else. Any thread but the I/O thread may use it.
#pragma once

#include "client/guard.h"
#include "client/loop.h"
#include "client/route.h"

#include <chrono>
#include <map>
#include <stop_token>

namespace client {

class Connection;
struct Batch;

/// Sees every batch once it is answered. Called on the I/O thread.
using Observer = std::function<void(const model::Endpoint&, const model::Commands&, const model::Replies&)>;

class Session {
public:
    /// Only a session to a lab's own nodes may be made without a guard.
    Session(const Loop& io, Directory directory, Observer observer = {}, std::shared_ptr<const Guard> guard = {});
    ~Session();
    Q_DISABLE_COPY_MOVE(Session)

    /// How long a node may stay silent before the commands that wait for it count as lost. An answer that arrives
    /// at less than a kilobyte a second counts as silence.
    void setTimeout(std::chrono::milliseconds timeout) { timeout_ = timeout; }

    /// Once the stop is requested, the commands that wait and all later ones are Lost at once. A node may still run
    /// those that were sent, so this is not for a job that must know what it has changed.
    void stopOn(const std::stop_token& stop);

    const Observer& observer() const { return observer_; }

    /// Whether the guard would let the command through. If it refuses one command of a batch, none of the batch is
    /// sent.
    model::Result<> checkAllowed(const model::Command& command) const;
    /// Lets this command, named in lower case, pass the guard in this session. Call it only with the user's consent.
    void permit(const std::string& name) { permitted_.push_back(name); }

    /// `done` runs on the I/O thread, with one reply for each command. Those that never came are Lost.
    void send(const model::Endpoint& to, model::Commands commands, std::function<void(model::Replies)> done);

    /// For a command such as MONITOR, whose answer has no end. `onBytes` gets it until that returns false, the node
    /// closes the connection, or `span` has passed since the first bytes. `done` is then told which. Both run on the
    /// I/O thread, and the observer sees nothing.
    void listen(const model::Endpoint& to, const model::Commands& commands, std::chrono::milliseconds span,
                std::function<bool(QByteArrayView)> onBytes, std::function<void(model::Replies)> done);

    /// These block until the replies are in: one command, a pipeline to one node, or a pipeline to each of several
    /// nodes.
    model::Reply ask(const model::Endpoint& to, model::Command command);
    model::Replies askMany(const model::Endpoint& to, model::Commands commands);
    std::map<model::Endpoint, model::Replies> askEach(std::map<model::Endpoint, model::Commands> commands);

private:
    /// False if the guard refuses a command, in which case the batch is answered with that.
    bool passesGuard(const model::Commands& commands, const Batch& batch) const;
    void post(const model::Endpoint& to, Batch batch);

    const Loop& io_;
    Directory directory_;
    Observer observer_;
    std::shared_ptr<const Guard> guard_;
    std::vector<std::string> permitted_;
    std::chrono::milliseconds timeout_{5000};
    std::map<model::Endpoint, std::unique_ptr<Connection>> connections_; // touched on the I/O thread only
    bool isStopped_ = false;                                             // touched on the I/O thread only
    std::optional<std::stop_callback<std::function<void()>>> onStop_;
};

} // namespace client
