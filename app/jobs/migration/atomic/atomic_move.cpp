#include "jobs/migration/atomic/atomic_move.h"

namespace jobs {

using namespace std::chrono_literals;
using model::Clock;
using model::Move;
using model::Plan;
using model::Result;

AtomicMover::AtomicMover(MigrationContext& context)
    : context_(context), support_(findAtomicSupport(*context.probeSession, context.snapshot)) {}

Result<> AtomicMover::awaitEarlierJobs(const Plan& plan) {
    const model::SlotSet ours = model::setOf(plan);
    const auto isBusy = [&ours](const auto& entry) { return (entry.second.underWay & ours).any(); };
    if (std::ranges::none_of(support_, isBusy)) {
        return {};
    }
    context_.sayWaiting(Tr::tr("an atomic migration that is under way"));
    while (std::ranges::any_of(support_, isBusy) && !context_.control.stop.stop_requested()) {
        rest(20ms);
        support_ = findAtomicSupport(*context_.probeSession, context_.snapshot);
    }
    context_.sayWaiting({});
    context_.look();
    return context_.proceed();
}

bool AtomicMover::canMove(const Move& move) const {
    return support_.contains(move.from) && support_.contains(move.to) && support_.at(move.from).dialect &&
           support_.at(move.from).dialect == support_.at(move.to).dialect;
}

std::size_t AtomicMover::countSideBySide(const Plan& left) const {
    std::size_t count = 1;
    for (; count < std::min(left.size(), mostJobs_) && canMove(left[count]); ++count) {
        const Move& next = left[count];
        // Jobs for one target cannot each be given all of its room.
        const bool sharesTarget =
            !support_.at(next.to).dialect->asksTarget && !context_.snapshot.find(next.to)->report.maxMemoryBytes;
        if (std::any_of(left.begin(), left.begin() + static_cast<std::ptrdiff_t>(count), [&](const Move& other) {
                return other.from == next.from || other.from == next.to || other.to == next.from ||
                       (other.to == next.to && !sharesTarget);
            })) {
            break;
        }
    }
    return count;
}

Result<> AtomicMover::moveSome(Plan& left) {
    wasDeclined_ = false;
    Result<> done = context_.proceed();
    context_.look();
    std::vector<Job> jobs;
    for (std::size_t index = 0, count = countSideBySide(left); done && index < count; ++index) {
        auto job = cut(left[index]);
        if (done = job ? start(*job) : job.failure(); done) {
            jobs.push_back(std::move(*job));
        }
    }
    slowestAnswer_ = {};
    const Result<> followed = follow(jobs, left);
    std::erase_if(left, [](const Move& move) { return move.slots.empty(); });
    // The engine sets a job's own speed. What is ours to choose is how many there are, and how large.
    const bool isOverBudget = slowestAnswer_ - quickestAnswer_.value_or(0s) > context_.control.latencyBudget;
    mostJobs_ = isOverBudget ? 1 : std::min(mostJobs_ + 1, mostJobsAtOnce);
    mostKeys_ = std::clamp(isOverBudget ? mostKeys_ / 2 : mostKeys_ * 2, leastKeysInJob, mostKeysInJob);
    rest(isOverBudget && !left.empty() ? slowestAnswer_ : 0s, context_.control.stop);
    return done ? followed : done;
}

/// The first slots of the move, as many as make one job.
Result<AtomicMover::Job> AtomicMover::cut(const Move& move) {
    if (const auto taken = context_.awaitEnds(move); !taken) {
        return taken.failure();
    }
    TargetCapacity& capacity = capacities_.try_emplace(move.to, context_, context_.progress.to).first->second;
    Result<> ready = capacity.refresh();
    ready = ready ? capacity.awaitReplicasForMore() : ready;
    const auto sizes = !ready                 ? ready.failure()
                       : capacity.roomBytes() ? context_.reader.weigh(context_.progress.from, move.slots)
                                              : model::PerSlot();
    if (!sizes) {
        return sizes.failure();
    }
    const AtomicDialect* dialect = support_.at(move.from).dialect;
    Job job{{move.from, move.to, {}},
            context_.progress.from,
            context_.progress.to,
            dialect->asksTarget ? context_.progress.to : context_.progress.from,
            dialect};
    std::uint64_t keys = 0;
    std::uint64_t bytes = 0;
    for (const model::Slot slot : move.slots) {
        // The sizes come from a sample, so a job gets only half of the room.
        if (!job.move.slots.empty() && (keys + context_.keysIn(slot) > mostKeys_ ||
                                        2 * (bytes + (*sizes)[slot.index()]) > capacity.roomBytes().value_or(0))) {
            break;
        }
        job.move.slots.push_back(slot);
        keys += context_.keysIn(slot);
        bytes += (*sizes)[slot.index()];
    }
    const auto admitted = capacity.admit(bytes + bytes / 4);
    return admitted ? Result<Job>(std::move(job)) : admitted.failure();
}

Result<> AtomicMover::start(Job& job) {
    const model::SlotSet slots = model::setOf(job.move.slots);
    const model::Command command = job.dialect->start(wire::toRanges(slots), job.move.to);
    // Valkey does not name the job, and lists finished ones of the same slots too.
    context_.session.setPatience(10s);
    const model::Replies replies = context_.send(job.asked, {job.dialect->list, command, job.dialect->list});
    if (replies[1].failed()) {
        wasDeclined_ = replies[1].kind == model::Reply::Kind::Error;
        return refusal(job.asked.name, command, replies[1]);
    }
    const std::vector<AtomicJob> earlier = job.dialect->jobsIn(replies[0]);
    for (const AtomicJob& listed : job.dialect->jobsIn(replies[2])) {
        job.name = listed.slots == slots && std::ranges::count(earlier, listed.name, &AtomicJob::name) == 0
                       ? listed.name
                       : job.name;
    }
    context_.announce(model::Event::Kind::MoveStarted, {}, model::countSlots(slots.count()));
    return {};
}

Result<> AtomicMover::follow(std::vector<Job>& jobs, Plan& left) {
    Result<> done;
    const model::Time began = Clock::now();
    for (model::Time lookedAt = began; !std::ranges::all_of(jobs, &Job::isOver);) {
        rest(std::clamp<Clock::duration>((Clock::now() - began) / 20, 2ms, 50ms));
        if (Clock::now() - lookedAt > 1s) {
            context_.look();
            lookedAt = Clock::now();
        }
        for (Job& job : jobs) {
            const Result<> polled = job.isOver ? Result<>() : poll(job, left);
            if (!polled) {
                // Redis would try a failed job again for ever.
                context_.session.setPatience(2s);
                context_.send(job.asked, {job.dialect->cancel(job.name)});
                job.isOver = true;
                done = done ? polled : done;
            }
        }
        context_.report();
    }
    return done;
}

Result<> AtomicMover::poll(Job& job, Plan& left) {
    // The engine waits a minute for a target that has been replaced.
    if (const model::Node* target = context_.snapshot.find(job.to.id);
        !target || target->isFailed() || !target->isPrimary()) {
        return model::fail(Tr::tr("%1 is no longer a working primary").arg(job.to.name));
    }
    const model::Time began = Clock::now();
    const model::Reply reply = context_.querySession->ask(job.asked.endpoint, job.dialect->list);
    slowestAnswer_ = std::max(slowestAnswer_, Clock::now() - began);
    quickestAnswer_ = std::min(quickestAnswer_.value_or(slowestAnswer_), Clock::now() - began);
    const std::vector<AtomicJob> listed = job.dialect->jobsIn(reply);
    const auto ours = std::ranges::find(listed, job.name, &AtomicJob::name);
    if (ours == listed.end()) {
        return reply.failed() ? refusal(job.asked.name, job.dialect->list, reply)
                              : model::fail(Tr::tr("%1 has lost track of an atomic migration.").arg(job.asked.name));
    }
    context_.progress.from = job.from;
    context_.progress.to = job.to;
    if (ours->state == AtomicJob::State::Done) {
        job.isOver = true;
        for (const model::Slot slot : job.move.slots) {
            context_.progress.keysMoved += context_.keysIn(slot);
        }
        context_.progress.slotsMoved += job.move.slots.size();
        for (Move& move : left) {
            std::erase_if(move.slots, [&](model::Slot slot) { return ours->slots[slot.index()]; });
        }
        context_.announce(model::Event::Kind::KeysMoved, job.move.slots);
        context_.announce(model::Event::Kind::MoveFinished, {}, model::countSlots(job.move.slots.size()));
        return {};
    }
    if (ours->state == AtomicJob::State::Failed) {
        wasDeclined_ = true;
        return model::fail(Tr::tr("The atomic migration from %1 to %2 failed, and changed nothing: %3")
                               .arg(context_.progress.from.name, context_.progress.to.name, ours->trouble));
    }
    TargetCapacity& capacity = capacities_.at(job.move.to);
    const Result<> hasRoom = capacity.roomBytes() ? capacity.refresh() : Result<>();
    return context_.control.stop.stop_requested() ? cancelled() : hasRoom ? capacity.admit(1) : hasRoom;
}

} // namespace jobs
