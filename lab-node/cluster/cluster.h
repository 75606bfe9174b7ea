// The cluster protocol as the server drives it: bus events and ticks go in, then `advance`, and last `finishStep`.
#pragma once

#include "cluster/state.h"

namespace cluster {

inline constexpr Duration tickPeriod{100};

class Cluster {
public:
    /// `saved` is the view that an earlier run left, if any. `ports` are those that the node listens on.
    Cluster(std::optional<View> saved, wire::BusAddress ports, const Settings& settings, Surroundings& node);

    State& state() { return state_; }
    const View& view() const { return state_.view; }
    bool isOk() const { return state_.ok; }
    /// While true, the replication offset must not move: a replica is catching up to take over.
    bool writesArePaused() const { return state_.manualFailover && state_.manualFailover->replica; }
    bool owns(wire::ConnectionId connection) const { return state_.links.contains(connection); }

    void accepted(wire::ConnectionId connection, const std::string& peerHost, const std::string& localHost);
    void connected(wire::ConnectionId connection);
    void received(wire::ConnectionId connection, std::string_view bytes);
    void closed(wire::ConnectionId connection);
    void tick();

    void applySettings();
    /// Brings the cluster's health and the replication source in line with the view.
    void refresh();
    /// Saves at the end of this step what could have waited, because a client is about to see it.
    void saveBeforeReply();
    /// Follows each input: it acts on what the input changed.
    void advance();
    /// Tells the others, and saves, what has changed in this step.
    void finishStep();

private:
    void adoptLoadedKeys();
    /// Handles the frame at the start of `bytes`. Returns its size, or 0 while it is incomplete.
    wire::Result<std::size_t> receiveFrame(wire::ConnectionId connection, std::string_view bytes);
    void receive(wire::ConnectionId connection, const wire::BusMessage& message);

    State state_;
    wire::BusAddress ports_;
    std::uint64_t tickCount_ = 0;
    bool repeatNews_ = false;
};

} // namespace cluster
