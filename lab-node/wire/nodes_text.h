// The text of CLUSTER NODES and of nodes.conf: one node's view of the cluster.
#pragma once

#include "wire/identity.h"
#include "wire/result.h"
#include "wire/slot.h"

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wire {

/// The values are the flag bits of the cluster bus.
enum class NodeFlag : std::uint16_t {
    Primary = 1,
    Replica = 2,
    Suspected = 4, // PFAIL, printed as "fail?"
    Failed = 8,
    Myself = 16,
    Handshake = 32,
    NoAddress = 64,
    Meet = 128,
    MigrateTo = 256, // a primary that spare replicas may migrate to
    NeverFailsOver = 512,
};

struct NodeFlags {
    std::uint16_t bits = 0;

    constexpr bool has(NodeFlag flag) const { return (bits & static_cast<std::uint16_t>(flag)) != 0; }
    constexpr void set(NodeFlag flag, bool on = true) {
        const auto bit = static_cast<std::uint16_t>(flag);
        bits = static_cast<std::uint16_t>(on ? bits | bit : bits & ~bit);
    }
    bool operator==(const NodeFlags&) const = default;
};

/// A slot that is migrating or importing. A node prints these only on its own line.
struct OpenSlot {
    enum class Direction { Migrating, Importing };

    Slot slot;
    Direction direction = Direction::Migrating;
    NodeId peer;

    bool operator==(const OpenSlot&) const = default;
};

struct NodeLine {
    NodeId id;
    std::string host; // empty while the node has no address
    std::uint16_t port = 0;
    std::uint16_t busPort = 0;
    std::string hostName;
    NodeFlags flags;
    std::optional<NodeId> primary;
    std::int64_t pingSentUnixMs = 0;
    std::int64_t pongReceivedUnixMs = 0;
    Epoch configEpoch;
    bool connected = false;
    std::vector<SlotRange> slots;
    std::vector<OpenSlot> openSlots;

    bool operator==(const NodeLine&) const = default;
};

struct NodesText {
    /// The last line of a nodes.conf.
    struct Vars {
        Epoch currentEpoch;
        Epoch lastVoteEpoch;
    };

    std::vector<NodeLine> nodes;
    std::optional<Vars> vars;

    /// The line flagged `myself`, or null.
    const NodeLine* myself() const;
};

/// Reads the forms of Redis 3 to 8 and of Valkey. A failure names the line.
Result<NodesText> parseNodesText(std::string_view text);

/// Redis 7.0's form, with no line end.
std::string formatNodeLine(const NodeLine& node);
std::string formatNodesText(const NodesText& text);

} // namespace wire
