// The whole interface between a node and its host: the inputs that the node receives, and the effects that it requests.
#pragma once

#include "wire/address.h"
#include "wire/result.h"
#include "wire/unix_time.h"

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace server {

using wire::ConnectionId;

/// Tells how long the current step has run. Only the statistics, the slow log and the time limit of scripts use it.
using Stopwatch = std::function<std::chrono::nanoseconds()>;

struct Now {
    wire::Time time;
    /// How long the previous step took. The statistics share it out among that step's commands that were not timed.
    std::chrono::nanoseconds lastStepCost{};
    /// The rest of the time, below a millisecond, which only MONITOR shows.
    std::chrono::microseconds sinceMillisecond{};
    /// Without one, every command takes no time.
    const Stopwatch* stopwatch = nullptr;
};

/// Due at the start, and then every `cluster::tickPeriod`.
struct Tick {
    std::chrono::microseconds userCpu{};
    std::chrono::microseconds systemCpu{};
};

enum class Port { Clients, Bus };

/// The host gives odd ids to inbound connections, and the node gives even ids to outbound ones.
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

/// The host must apply these in the order of the members, so that nothing is sent before the state behind it is saved.
struct Effects {
    struct SavedView {
        std::string text;
        bool durable = false;
    };
    struct AofWrite {
        std::string bytes;
        bool isBase = false; // a snapshot that replaces the whole AOF, and not commands to append
    };
    struct Connect {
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
    std::vector<Connect> connects;
    std::vector<Send> sends;
    std::vector<ConnectionId> closes; // after what was sent to them
    bool exit = false;

    void clear() {
        log.clear();
        view.reset();
        aof.reset();
        snapshot.reset();
        connects.clear();
        sends.clear();
        closes.clear();
        exit = false;
    }
};

/// A peer that exceeds one of these is disconnected. The first limits one request, queued transaction or reply. The
/// second limits the output that is queued behind the reply or snapshot being sent. They match Redis's defaults for
/// client-query-buffer-limit, and for the client-output-buffer-limit of a replica.
inline constexpr std::size_t maxMessageBytes = std::size_t{1} << 30;
inline constexpr std::size_t maxBacklogBytes = std::size_t{256} << 20;

} // namespace server
