// Moves slots with the engine's own atomic migration. No slot is ever open, and a job that fails changes nothing.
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
    /// Runs one job for each of the first moves that can go side by side, and takes their slots off the plan.
    model::Result<> moveSome(model::Plan& left);
    /// The last failure was the engine's refusal of a job, and no fault of the cluster.
    bool wasDeclined() const { return wasDeclined_; }

private:
    /// Each job forks the source, so they should be few. Progress and pauses come between them, so they should be
    /// short.
    static constexpr std::uint64_t mostKeysInJob = 1'000'000;
    static constexpr std::uint64_t leastKeysInJob = 20'000;
    static constexpr std::size_t mostJobsAtOnce = 4;

    struct Job {
        model::Move move;
        model::Member from;
        model::Member to;
        model::Member asked;
        const AtomicDialect* dialect;
        std::string name{};
        bool isOver = false;
    };

    std::size_t countSideBySide(const model::Plan& left) const;
    model::Result<Job> cut(const model::Move& move);
    model::Result<> start(Job& job);
    model::Result<> follow(std::vector<Job>& jobs, model::Plan& left);
    model::Result<> poll(Job& job, model::Plan& left);

    MigrationContext& context_;
    std::map<model::NodeId, AtomicSupport> support_;
    std::map<model::NodeId, TargetCapacity> capacities_;
    std::uint64_t mostKeys_ = mostKeysInJob / 8;
    std::size_t mostJobs_ = mostJobsAtOnce;
    model::Clock::duration slowestAnswer_{};
    std::optional<model::Clock::duration> quickestAnswer_;
    bool wasDeclined_ = false;
};

} // namespace jobs
