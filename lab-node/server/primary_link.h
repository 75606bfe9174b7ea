// The replica's side of replication: it connects to the primary, loads its snapshot, and then hands the connection
// over to be served as a client whose commands are the primary's writes.
#pragma once

#include "server/io.h"

namespace server {

struct Core;

class PrimaryLink {
public:
    enum class Phase { Idle, Connecting, Handshake, AwaitingPsyncReply, Transferring, Streaming };

    explicit PrimaryLink(Core& core) : core_(core) {}

    const std::optional<wire::Address>& primary() const { return primary_; }
    Phase phase() const { return phase_; }
    /// When data last arrived on the replication stream, or `never`.
    wire::Time lastReceivedAt() const { return lastReceivedAt_; }
    /// When the stream last broke, or `never`.
    wire::Time lostAt() const { return lostAt_; }
    bool owns(ConnectionId connection) const { return phase_ != Phase::Idle && connection == connection_; }

    void setPrimary(const std::optional<wire::Address>& primary);
    void acknowledge();

    void connected();
    /// Handles the handshake and the snapshot. Returns the bytes after the snapshot, which start the stream of writes.
    std::string received(std::string_view bytes);
    void recordStreamData();
    void fail(const std::string& reason);
    void tick();

private:
    void connect();
    void disconnect();
    wire::Result<> readLine(std::string_view line);
    void loadSnapshot();
    void request(const std::vector<std::string_view>& arguments);

    Core& core_;
    std::optional<wire::Address> primary_;
    Phase phase_ = Phase::Idle;
    ConnectionId connection_{};
    std::string input_;
    int pendingHandshakeReplies_ = 0;
    std::string fullSyncId_;
    std::int64_t fullSyncOffset_ = 0;
    std::optional<std::size_t> snapshotBytes_;
    std::string lastFailure_;
    wire::Time progressAt_;
    wire::Time retryAt_;
    wire::Time acknowledgedAt_;
    wire::Time lastReceivedAt_;
    wire::Time lostAt_;
};

} // namespace server
