// What each kind of finding knows: names and figures, and no translated text. The files in words/ word them.
#pragma once

#include "model/findings/traffic_facts.h"
#include "model/recording/client_sample.h"
#include "model/topology/condition.h"
#include "model/topology/load.h"
#include "model/topology/placement.h"
#include "model/topology/zones.h"

#include <variant>

namespace model::facts {

// Outages of the whole cluster.

struct NothingAnswers {
    Note error;

    bool operator==(const NothingAnswers&) const = default;
};

struct AddressesChanged {
    /// Those that have been found at a new address. With none, the change is only probable.
    QStringList moved;
    QStringList answering;
    QStringList missing;

    bool operator==(const AddressesChanged&) const = default;
};

struct MajorityLost {
    std::size_t votersInTouch = 0;
    std::size_t voters = 0;
    QStringList missing;
    /// The replicas that can take over from them.
    QStringList successors;
    /// Set if all that is known is the view of this node, which suspects every other.
    std::optional<QString> loneWitness{};

    bool operator==(const MajorityLost&) const = default;
};

struct ShardsLost {
    QStringList nodes;
    std::vector<SlotRange> ranges;
    /// Another node answers at the address of one of them.
    bool mayHaveNewId = false;

    bool operator==(const ShardsLost&) const = default;
};

struct ClusterDown {
    QStringList names;

    bool operator==(const ClusterDown&) const = default;
};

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
    /// For an owner of slots whose replica can be elected: how many primaries can vote, and of how many.
    std::optional<std::pair<std::size_t, std::size_t>> votes{};
    /// For a node without slots: the primaries that have no replica without it.
    QStringList unprotected{};
    bool canBeForgotten = false;
    bool answersWithError = false;

    bool operator==(const FailingNode&) const = default;
};

struct UnreachedAddresses {
    QStringList addresses;

    bool operator==(const UnreachedAddresses&) const = default;
};

struct NetworkFault {
    struct AffectedNode {
        QString name;
        /// Set for a replica that its primary's writes do not reach.
        std::optional<QString> lostPrimary{};
        std::chrono::milliseconds delay{};
        std::chrono::milliseconds clientDelay{};
        bool isSilentToClients = false;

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
    bool mayHaveOwner = false;
    bool operator==(const UncoveredSlots&) const = default;
};

struct OpenSlots {
    std::vector<SlotRange> ranges;
    bool isMoving = false;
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
    /// Empty if it is not known which nodes differ.
    QStringList names;
    std::vector<SlotRange> disputed;
    bool operator==(const ViewsDisagree&) const = default;
};

struct DuplicateAddress {
    QString address;
    QStringList names;
    bool hasGhost = false;

    bool operator==(const DuplicateAddress&) const = default;
};

struct LoopbackAddress {
    QStringList names;

    bool operator==(const LoopbackAddress&) const = default;
};

struct EmptyPrimaries {
    QStringList names;

    bool operator==(const EmptyPrimaries&) const = default;
};

// Replicas.

struct NoReplica {
    QStringList primaries;
    /// Nodes that other shards can spare.
    QStringList spares;
    bool operator==(const NoReplica&) const = default;
};

struct FailoverDisabled {
    QStringList primaries;
    bool operator==(const FailoverDisabled&) const = default;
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

struct ChainedReplicas {
    QStringList replicas;

    bool operator==(const ChainedReplicas&) const = default;
};

struct OrphanReplicas {
    QStringList replicas;
    /// Some slots have no owner, and their keys may be on these replicas.
    bool mayHoldOnlyCopy = false;

    bool operator==(const OrphanReplicas&) const = default;
};

struct ResyncLoop {
    QString primary;
    QStringList replicas;
    std::uint64_t fullSyncs = 0;

    bool operator==(const ResyncLoop&) const = default;
};

struct TooFewReplicasToWrite {
    QString name;
    std::uint64_t goodReplicas = 0;
    std::uint64_t required = 0;

    bool operator==(const TooFewReplicasToWrite&) const = default;
};

struct ZonesAtRisk {
    std::vector<ZoneLoss> losses;
    std::optional<PlacementObstacle> obstacle;
    QStringList withoutZone{};

    bool operator==(const ZonesAtRisk&) const = default;
};

// Memory.

struct MemoryFull {
    QString name;
    std::uint64_t limitBytes = 0;
    double fullness = 0;
    QString policy;
    bool refusesWrites = false;

    bool operator==(const MemoryFull&) const = default;
};

struct Evicting {
    QStringList names;
    std::uint64_t keys = 0;
    /// Empty if all primaries are about as full.
    QStringList withRoom;

    bool operator==(const Evicting&) const = default;
};

struct Fragmentation {
    QStringList names;
    std::uint64_t bytes = 0;

    bool operator==(const Fragmentation&) const = default;
};

// Saving and restarts.

struct SavingFails {
    QStringList names;
    QStringList refusingWrites;

    bool operator==(const SavingFails&) const = default;
};

struct SavesNothing {
    QStringList primaries;
    bool othersSave = false;

    bool operator==(const SavesNothing&) const = default;
};

struct RestartedEmpty {
    QString name;
    std::chrono::seconds uptime{};
    std::uint64_t keys = 0;
    /// A replica that has not synced since, and how many keys it still has.
    std::optional<std::pair<QString, std::uint64_t>> lastCopy{};

    bool operator==(const RestartedEmpty&) const = default;
};

// Differences between nodes.

/// The nodes that have each value, the most common value first.
using NamesByValue = std::vector<std::pair<QString, QStringList>>;

struct FunctionsDiffer {
    QStringList libraries;
    QStringList lacking;
    /// Two primaries have different code under one name.
    bool hasConflict = false;

    bool operator==(const FunctionsDiffer&) const = default;
};

struct SettingDiffers {
    QString setting;
    NamesByValue values;

    bool operator==(const SettingDiffers&) const = default;
};

struct ReplicaLimitTooLow {
    QStringList replicas;

    bool operator==(const ReplicaLimitTooLow&) const = default;
};

struct MixedVersions {
    NamesByValue versions;
    QStringList outOfSync;

    bool operator==(const MixedVersions&) const = default;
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
    /// Its share of the keys if `share` is of the bytes, or the reverse. Set only if the two differ clearly.
    std::optional<double> otherShare{};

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
    /// False if only each node's total is known.
    bool knowsSlots = true;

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
    bool isStandalone = false;

    bool operator==(const UnexplainedMemory&) const = default;
};

struct LastingFamily {
    std::string pattern;
    /// These three are of its keys that never expire.
    Load keys;
    std::optional<Load> bytes;
    double shareOfFamily = 1;
    /// Since the earlier survey.
    std::optional<Load> growth;

    bool operator==(const LastingFamily&) const = default;
};

struct Unevictable {
    QString policy;
    Load bytes;
    double shareOfData = 0;
    std::uint64_t limitBytes = 0;
    std::string largestPattern;

    bool operator==(const Unevictable&) const = default;
};

struct SeveralDatabases {
    std::map<std::uint32_t, std::uint64_t> keys;

    bool operator==(const SeveralDatabases&) const = default;
};

// Plans. The planner finds these.

struct PlanLacksRoom {
    /// Set if the user has limited it.
    std::optional<double> maxBytesImbalance{};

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

using Any =
    std::variant<BusyNode, HotKey, CommandIsSlow, CrossSlotUse, OtherDatabasesUsed, NothingAnswers, AddressesChanged,
                 MajorityLost, ShardsLost, ClusterDown, UnreachedAddresses, DuplicateAddress, LoopbackAddress,
                 EmptyPrimaries, ChainedReplicas, OrphanReplicas, ResyncLoop, TooFewReplicasToWrite, ZonesAtRisk,
                 MemoryFull, Evicting, Fragmentation, SavingFails, SavesNothing, RestartedEmpty, FunctionsDiffer,
                 SettingDiffers, ReplicaLimitTooLow, MixedVersions, FailoverDisabled, FailingNode, NetworkFault,
                 UncoveredSlots, OpenSlots, TooFewPrimaries, NodesWithoutAddress, ViewsDisagree, NoReplica, SingleHost,
                 ReplicaOnPrimaryHost, ReplicasOutOfSync, SlotIsHot, UnevenSlots, UnevenLoad, AccidentalTags,
                 BrokenTags, UnexplainedMemory, LastingFamily, Unevictable, SeveralDatabases, PlanLacksRoom,
                 PlanMissesTarget, PlanLimitedBySlot, PlanUsesOtherMetric, ForecastAnswer, ClientMistake>;

} // namespace model::facts
