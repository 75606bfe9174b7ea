// Moves slots with the engine's own atomic migration. No slot is ever open, and a job that fails before its target
// takes the slots changes nothing. Each job forks its source, at a cost that follows the node's memory and not the
// job's size. So a move is one job, unless its target is short of room.
#pragma once

#include "jobs/migration/atomic/atomic_dialect.h"
#include "jobs/migration/target_capacity.h"

namespace jobs {

class AtomicMover {
public:
    explicit AtomicMover(MigrationContext& context);

    /// A job goes on when the run that began it is killed.
    model::Result<> awaitEarlierJobs(const model::Plan& plan);

    bool canMove(const model::Move& move) const;
    /// Whether its target can run jobs from several sources at once.
    bool canShareTarget(const model::Move& move) const;
    /// Runs one job for each move, side by side, and takes the slots that have moved off the moves.
    model::Result<> moveSome(const std::vector<model::Move*>& moves, const model::PerSlot& keys);
    /// For a target that is about to import `slots` key by key. A replica of Redis remembers its shard's last atomic
    /// job. If it takes over, it deletes its keys in that job's slots unless it owns them, so also those that it has
    /// got from an import under way. This gives it a job of another slot to remember, which is cancelled before it
    /// starts.
    model::Result<> replaceLastJob(const model::NodeId& target, const model::SlotSet& slots);
    /// The last failure was the engine's refusal of a job, and no fault of the cluster.
    bool wasDeclined() const { return wasDeclined_; }

private:
    struct Job {
        model::Move* move;
        std::vector<model::Slot> slots;
        model::Member from;
        model::Member to;
        model::Member asked;
        const AtomicDialect* dialect;
        std::string name{};
        bool isOver = false;
    };

    model::Result<Job> prepare(model::Move& move);
    model::Result<> start(model::Move& move, std::vector<Job>& jobs);
    model::Result<> follow(std::vector<Job>& jobs, const model::PerSlot& keys);
    model::Result<> poll(Job& job, const model::PerSlot& keys);
    model::Result<> checkSingleOwner(const Job& job, model::Clock::duration timeout);
    model::Result<> checkEvictions(const Job& job);

    MigrationContext& context_;
    std::map<model::NodeId, AtomicSupport> support_;
    std::map<model::NodeId, TargetCapacity> capacities_;
    bool wasDeclined_ = false;
};

} // namespace jobs
