#include "jobs/migration/schedule.h"

#include "jobs/migration/atomic/atomic_move.h"
#include "jobs/migration/classic/key_by_key.h"
#include "model/planner/plan_with_baseline.h"

#include <ranges>
#include <set>

namespace jobs {
namespace {

using model::Move;
using model::NodeId;
using model::Plan;
using model::Result;

/// The first move, and those that can run beside it. `fits` says whether a move can go by the method in question, and
/// `canShare` whether its target can take slots from several sources at once.
std::vector<Move*> chooseSideBySide(Plan& left, std::size_t maxCount, const std::function<bool(const Move&)>& fits,
                                    const std::function<bool(const Move&)>& canShare) {
    std::vector<Move*> chosen;
    std::set<NodeId> sources;
    std::set<NodeId> targets;
    std::set<NodeId> earlierSources;
    for (Move& move : left) {
        // A node that took slots while it gave others would raise its epoch above that of its own target. And the plan
        // may count on a target giving slots away first, to make room.
        const bool isFree = !sources.contains(move.from) && !targets.contains(move.from) &&
                            !earlierSources.contains(move.to) && (!targets.contains(move.to) || canShare(move));
        if (chosen.empty() || (chosen.size() < maxCount && isFree && fits(move))) {
            chosen.push_back(&move);
            sources.insert(move.from);
            targets.insert(move.to);
        }
        earlierSources.insert(move.from);
    }
    return chosen;
}

/// Each has a thread and connections of its own.
Result<> moveKeyByKeySideBySide(MigrationContext& first, const std::vector<Move*>& moves) {
    MigrationRun& run = first.run;
    const auto moveOne = [&run](MigrationContext& context, Move& move, bool isFirst) {
        Result<> moved = moveKeyByKey(context, move, {.endsIfSlowed = !isFirst});
        if (!moved) {
            run.isEnding = true;
        }
        return moved;
    };
    std::vector<std::future<Result<>>> others;
    for (Move* move : moves | std::views::drop(1)) {
        others.push_back(std::async(std::launch::async, [&, move, now = first.snapshot] {
            MigrationContext context(run, now);
            return moveOne(context, *move, false);
        }));
    }
    QStringList reasons;
    const auto note = [&reasons](const Result<>& moved) {
        reasons << (moved ? QString() : model::reason(moved.failure()));
    };
    note(moveOne(first, *moves.front(), true));
    for (auto& other : others) {
        note(other.get());
    }
    reasons.removeAll(QString());
    reasons.removeDuplicates();
    if (reasons.empty()) {
        return {};
    }
    return model::fail(model::joinSentences(reasons));
}

class Schedule {
public:
    explicit Schedule(MigrationContext& context)
        : context_(context), atomic_(context),
          prefersAtomic_(context.control.method == Method::Atomic ||
                         (context.control.method == Method::Auto && context.control.pace.isFullSpeed())) {}

    Result<> run(const Plan& plan) {
        TRY(atomic_.awaitEarlierJobs(plan));
        left_ = model::remainderOf(plan, context_.snapshot);
        open_ = model::openSlotsIn(context_.snapshot);
        for (const Move& move : left_) {
            TRY(count(move));
        }
        while (!left_.empty()) {
            TRY(isAtomic(left_.front()) ? moveSomeAtomically() : moveSomeKeyByKey());
            model::removeSlots(left_, {});
            if (context_.run.isEnding || left_.empty()) {
                break;
            }
            // No node must miss a claim whose former owner is about to take a higher epoch.
            context_.awaitAgreement();
        }
        return {};
    }

private:
    /// A client can find a MIGRATE of each move ahead of it at their target, so a tight budget allows fewer. More than
    /// four would only queue at this program's one I/O thread.
    std::size_t maxAtOnce() const {
        return static_cast<std::size_t>(std::clamp<std::int64_t>(context_.control.latencyBudget.count(), 1, 4));
    }

    Result<> count(const Move& move) {
        TRY(context_.setSourceAndTarget(move));
        const model::PerSlot counts = TRY(context_.reader.count(context_.source, move.slots));
        counts.forEach([this](std::size_t slot, std::uint64_t keys) { keys_.set(slot, keys); });
        context_.run.addToPlan(move.slots.size(), counts.total());
        return {};
    }

    bool isAtomic(const Move& move) const {
        return prefersAtomic_ && !open_[move.slots.front().index()] && atomic_.canMove(move);
    }

    /// Moves for one target cannot each be given all of its room.
    bool hasNoMemoryLimit(const Move& move) const {
        const model::Node* target = context_.snapshot.find(move.to);
        return target && !target->report.maxMemoryBytes;
    }

    Result<> moveSomeAtomically() {
        const auto moves =
            chooseSideBySide(left_, maxAtOnce(), std::bind_front(&Schedule::isAtomic, this), [this](const Move& move) {
                return hasNoMemoryLimit(move) && atomic_.canShareTarget(move);
            });
        Result<> moved = atomic_.moveSome(moves, keys_);
        // A job that the engine gave up has changed nothing, so its slots can still go key by key.
        if (!moved && context_.control.method == Method::Auto && atomic_.wasDeclined() && !context_.hasGivenUp()) {
            prefersAtomic_ = false;
            return {};
        }
        return moved;
    }

    Result<> moveSomeKeyByKey() {
        const auto moves = chooseSideBySide(
            left_, context_.control.pace.isFullSpeed() ? maxAtOnce() : 1,
            [this](const Move& move) { return !isAtomic(move); }, std::bind_front(&Schedule::hasNoMemoryLimit, this));
        std::map<NodeId, model::SlotSet> imports;
        for (const Move* move : moves) {
            imports[move->to] |= model::setOf(move->slots);
        }
        for (const auto& [target, slots] : imports) {
            TRY(atomic_.replaceLastJob(target, slots));
        }
        return moveKeyByKeySideBySide(context_, moves);
    }

    MigrationContext& context_;
    AtomicMover atomic_;
    bool prefersAtomic_;
    Plan left_;
    model::SlotSet open_;
    model::PerSlot keys_;
};

} // namespace

Result<> runMoves(MigrationContext& context, const Plan& plan) {
    return Schedule(context).run(plan);
}

} // namespace jobs
