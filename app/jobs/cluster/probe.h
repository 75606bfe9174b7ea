// The commands with which the watch polls one node, and the report made from their replies. It does no I/O.
#pragma once

#include "jobs/cluster/vitals_reader.h"
#include "model/base/reply.h"
#include "model/topology/snapshot.h"

#include <deque>

namespace jobs {

class Probe {
public:
    /// A summary has a node's view and totals, and no figures by slot.
    /// A standalone server has only the totals, and is given a view in which it owns every slot.
    enum class Scope { Summary, Slots, Standalone };

    explicit Probe(Scope scope = Scope::Slots) : scope_(scope) {}
    /// It takes `scope` unless the member is a standalone server.
    Probe(const model::Member& member, Scope scope)
        : scope_(member.id == model::standaloneId() ? Scope::Standalone : scope) {}

    /// Opens a round of questions. Replicas hold what their primaries hold, so their slots are read on request only.
    model::Commands begin(model::Time now, bool readReplicaSlots);
    /// Takes the answers, and gives the round's next questions. None means that the round is over.
    model::Commands takeReplies(const model::Replies& replies, model::Time now);
    /// Marks the node silent if it has not answered for this long. True if it was not marked before.
    bool noticeSilence(model::Time now, model::Clock::duration timeout);

    /// The next round asks all that was refused, in case the account has been given more rights.
    void forgetRefusals() { forgetsRefusals_ = true; }

    bool isBusy() const { return stage_ != Stage::Idle; }
    model::Time roundBegan() const { return roundBegan_; }
    const model::Report& report() const { return report_; }
    /// The same, or that of a silent node if another one has answered at the member's address.
    model::Report reportFor(const model::Member& member) const;

private:
    enum class Stage { Idle, Summary, Slots };
    enum Question : std::size_t {
        Nodes,
        ClusterInfo,
        Memory,
        Replication,
        Keyspace,
        CommandStats,
        Ping,
        OneSlot,
        MemoryStats,
        Server,
        Persistence,
        Stats,
        Functions,
        /// One for each of `watchedSettings`.
        FirstSetting,
        QuestionCount = FirstSetting + watchedSettings.size()
    };

    /// While this stays the same, so do the figures of the slots, and they need not be read again.
    struct Activity {
        std::optional<std::uint64_t> requests;
        std::optional<std::uint64_t> keys;
        std::vector<model::SlotRange> slots;
        std::vector<wire::OpenSlot> openSlots;

        bool operator==(const Activity&) const = default;
    };

    /// Running totals, from which rates are taken.
    struct Counters {
        model::Time at;
        std::optional<std::uint64_t> requests;
        model::SlotFigures networkBytes;
        model::SlotFigures cpuMicroseconds;
    };

    std::optional<wire::NodesText> viewIn(const model::Reply& reply) const;
    bool readSummary(const model::Replies& replies);
    void noticeMoves(const wire::NodeLine& myself, const client::Info& commandStats);
    void readFigures(const model::Replies& replies);
    void readSettingsAndFunctions(const model::Replies& replies, std::uint64_t libraryCount);
    /// A Nil for a question that was not asked.
    const model::Reply& answerTo(Question question, const model::Replies& replies) const;
    model::Commands askForSlots();
    void readSlots(const model::Replies& replies);
    void finishRound(model::Time now);

    Scope scope_;
    Stage stage_ = Stage::Idle;
    model::Time roundBegan_{};
    model::Time waitingSince_{};
    bool readReplicaSlots_ = false;
    /// What a node has refused once, it is not asked again: every refusal is written to its ACL log.
    std::bitset<QuestionCount> refused_;
    bool forgetsRefusals_ = false;
    std::vector<Question> asked_;
    std::optional<model::Time> settingsReadAt_;
    std::optional<model::Time> functionsReadAt_;
    bool wantsFunctions_ = false;
    std::uint64_t migrateCalls_ = 0;
    std::optional<model::Time> movedAt_;
    bool hasSlotStats_ = true;
    bool countsKeys_ = true;
    Activity activity_;
    std::optional<Activity> activityAtLastRead_;
    std::vector<model::Slot> counted_;
    model::SlotFigures networkBytes_;
    model::SlotFigures cpuMicroseconds_;
    std::deque<Counters> counters_;
    /// Becomes the report when the round is over, so that slots and their figures always belong together.
    model::Report draft_;
    model::Report report_;
};

} // namespace jobs
