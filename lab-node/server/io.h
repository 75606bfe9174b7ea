// The whole contract between a node and its host: what can happen to the node, and what it asks to have done.
#pragma once

#include "wire/address.h"
#include "wire/result.h"
#include "wire/unix_time.h"

#include <optional>
#include <variant>
#include <vector>

namespace server {

using wire::ConnectionId;

struct Now {
    wire::Time time;
    /// How long the previous step took. The statistics share it out among that step's commands.
    std::chrono::nanoseconds lastStepCost{};
};

/// Due at the start, and then every `cluster::tickPeriod`.
struct Tick {
    std::chrono::microseconds userCpu{};
    std::chrono::microseconds systemCpu{};
};

enum class Port { Clients, Bus };

/// The host gives odd ids to the connections that it accepts, and the node even ones to those that it dials.
struct Accepted {
    ConnectionId connection;
    Port port;
    std::string peerHost;
    std::string localHost;
    std::uint16_t peerPort = 0;
};

struct Connected {
    ConnectionId connection;
};

struct Received {
    ConnectionId connection;
    std::string_view bytes;
};

/// The connection has ended, or could not be made.
struct Closed {
    ConnectionId connection;
};

/// Must be the next input after a step that asked for a snapshot to be written.
struct SnapshotWritten {
    wire::Result<> outcome;
};

struct Terminate {};

using Input = std::variant<Tick, Accepted, Connected, Received, Closed, SnapshotWritten, Terminate>;

/// To be carried out in the order of the members, so that nothing is sent before the state behind it is saved.
struct Effects {
    struct SavedView {
        std::string text;
        bool durable = false;
    };
    struct AofWrite {
        std::string bytes;
        bool isBase = false; // a snapshot that replaces the whole AOF, and not commands to append
    };
    struct Dial {
        ConnectionId connection;
        wire::Address address;
    };
    struct Send {
        ConnectionId connection;
        std::string bytes;
    };

    std::vector<std::string> log;
    std::optional<SavedView> view; // for nodes.conf; if it cannot be written, the node must stop
    std::optional<AofWrite> aof;   // likewise
    std::optional<std::string> snapshot;
    std::vector<Dial> dials;
    std::vector<Send> sends;
    std::vector<ConnectionId> closes; // after what was sent to them
    bool exit = false;

    void clear() {
        log.clear();
        view.reset();
        aof.reset();
        snapshot.reset();
        dials.clear();
        sends.clear();
        closes.clear();
        exit = false;
    }
};

/// A peer that exceeds one of these is dropped: the size of one request, queued transaction or reply, and what may
/// wait to be sent behind the reply or snapshot that it is reading.
inline constexpr std::size_t maxMessageBytes = std::size_t{1} << 30;
inline constexpr std::size_t maxBacklogBytes = std::size_t{256} << 20;

} // namespace server
