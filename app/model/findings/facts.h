// What each kind of finding knows: names and figures, and no translated text. finding_words.cpp words them.
#pragma once

#include "model/topology/load.h"

#include <variant>

namespace model::facts {

// Nodes and the network.

struct FailingNode {
    enum class State { Died, Killed, Frozen, MarkedFailed, Suspected, CutOff, Silent };

    QString name;
    State state = State::Silent;
    bool ownsSlots = false;
    Note causeOfDeath{};
    /// Whether a replica will take over, if the node owns slots.
    Note failover{};
    /// Outside a lab: the connection's error, or else the node's address.
    std::optional<Note> connection{};
    /// No other node suspects it, so the fault may lie between this machine and the node.
    bool isOnlyUnreachableFromHere = false;

    bool operator==(const FailingNode&) const = default;
};

struct NetworkFault {
    struct AffectedNode {
        QString name;
        /// Set for a replica that its primary's writes do not reach.
        std::optional<QString> lostPrimary{};
        std::chrono::milliseconds delay{};

        bool operator==(const AffectedNode&) const = default;
    };

    bool hasCutLinks = false;
    QStringList cutOffFromMajority{};
    std::vector<AffectedNode> nodes{};

    bool operator==(const NetworkFault&) const = default;
};

// Slots.

struct UncoveredSlots {
    std::vector<SlotRange> ranges;
    bool operator==(const UncoveredSlots&) const = default;
};

struct OpenSlots {
    std::vector<SlotRange> ranges;
    bool operator==(const OpenSlots&) const = default;
};

// Membership.

struct TooFewPrimaries {
    bool operator==(const TooFewPrimaries&) const = default;
};

struct NodesWithoutAddress {
    /// Each node's name and the start of its id.
    QStringList labels;
    bool operator==(const NodesWithoutAddress&) const = default;
};

struct ViewsDisagree {
    QStringList names;
    bool operator==(const ViewsDisagree&) const = default;
};

// Replicas.

struct NoReplica {
    QStringList primaries;
    bool operator==(const NoReplica&) const = default;
};

struct SingleHost {
    bool operator==(const SingleHost&) const = default;
};

struct ReplicaOnPrimaryHost {
    QStringList primaries;
    bool operator==(const ReplicaOnPrimaryHost&) const = default;
};

struct ReplicasOutOfSync {
    QStringList replicas;
    bool operator==(const ReplicasOutOfSync&) const = default;
};

// Load.

struct Load {
    std::uint64_t amount = 0;
    Metric metric = Metric::Keys;
    bool isEstimate = false;

    bool operator==(const Load&) const = default;
};

struct SlotIsHot {
    /// Whether the slot makes the nodes uneven, and whether moving other slots would help.
    enum class Impact { LimitsBalance, OverloadsOwner, Harmless };

    Slot slot;
    QString owner;
    Load load;
    double share = 0;
    std::optional<Culprit> culprit{};
    /// Every key was read, so a deeper survey would find no culprit.
    bool wasFullySurveyed = false;
    Impact impact = Impact::Harmless;
    /// In multiples of the mean: the slot's load if it limits the balance, or else its owner's.
    double timesMean = 0;
    /// The primaries that gave no figures, which `share` leaves out.
    QStringList uncounted{};

    bool operator==(const SlotIsHot&) const = default;
};

struct UnevenSlots {
    QString withMost;
    std::size_t maxSlots = 0;
    QString withFewest;
    std::size_t minSlots = 0;
    /// Set if the uneven slot counts are why this node has too much load.
    std::optional<QString> overloaded{};
    double timesMean = 0;

    bool operator==(const UnevenSlots&) const = default;
};

struct UnevenLoad {
    QString name;
    Load load;
    double timesMean = 0;

    bool operator==(const UnevenLoad&) const = default;
};

// Surveyed keys.

struct AccidentalTags {
    Load keys;
    std::string exampleKey;
    Slot slot;

    bool operator==(const AccidentalTags&) const = default;
};

struct BrokenTags {
    Load keys;
    std::string exampleKey;

    bool operator==(const BrokenTags&) const = default;
};

struct UnexplainedMemory {
    QString name;
    std::uint64_t heldBytes = 0;
    std::uint64_t sampledBytes = 0;

    bool operator==(const UnexplainedMemory&) const = default;
};

// Plans. The planner finds these.

struct PlanLacksRoom {
    bool operator==(const PlanLacksRoom&) const = default;
};

struct PlanMissesTarget {
    double imbalance = 1;
    double target = 1;

    bool operator==(const PlanMissesTarget&) const = default;
};

struct PlanLimitedBySlot {
    Slot slot;
    double share = 0;
    std::optional<Culprit> culprit;
    double minImbalance = 1;

    bool operator==(const PlanLimitedBySlot&) const = default;
};

struct PlanUsesOtherMetric {
    /// With no metric, a plan balances slot counts.
    std::optional<Metric> used;
    std::optional<Metric> requested;

    bool operator==(const PlanUsesOtherMetric&) const = default;
};

/// Unlike the other facts, this holds translated text, so do not store it. It is made from a Forecast each time that it
/// is shown.
struct ForecastAnswer {
    QString title;
    QString message;

    bool operator==(const ForecastAnswer&) const = default;
};

using Any = std::variant<FailingNode, NetworkFault, UncoveredSlots, OpenSlots, TooFewPrimaries, NodesWithoutAddress,
                         ViewsDisagree, NoReplica, SingleHost, ReplicaOnPrimaryHost, ReplicasOutOfSync, SlotIsHot,
                         UnevenSlots, UnevenLoad, AccidentalTags, BrokenTags, UnexplainedMemory, PlanLacksRoom,
                         PlanMissesTarget, PlanLimitedBySlot, PlanUsesOtherMetric, ForecastAnswer>;

} // namespace model::facts
