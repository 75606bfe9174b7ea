#include "jobs/procedures/executor.h"

#include "jobs/cluster/checked_commands.h"
#include "jobs/cluster/cluster_lock.h"
#include "jobs/migration/apply.h"
#include "jobs/migration/plan_file.h"
#include "jobs/procedures/procedure_rights.h"

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Result;
using model::Snapshot;

Result<> checkStepReplies(const model::Member& node, const model::Commands& commands, const model::Replies& replies) {
    for (std::size_t index = 0; index < replies.size(); ++index) {
        // EXEC holds the errors of its commands.
        const auto inner = std::ranges::find_if(replies[index].items, &model::Reply::failed);
        const model::Reply& reply = inner == replies[index].items.end() ? replies[index] : *inner;
        // Newer engines pass a FORGET on, so a node may already have forgotten.
        if (reply.failed() && !(model::wordAt(commands[index], 1) == "forget" && reply.says("Unknown node"))) {
            return refusal(node.label(), commands[index], reply);
        }
    }
    return {};
}

class Executor {
public:
    Executor(Cluster& cluster, const ProcedureRequest& request, const client::Observer& observer,
             const MigrationControl& control)
        : cluster_(cluster), request_(request), observer_(observer), control_(control),
          access_(cluster, observer, control.stop) {}

    NodeAccess& access() { return access_; }

    Result<> connect() {
        if (auto* attached = dynamic_cast<Attachment*>(&cluster_); attached && !request_.movedAddresses.isEmpty()) {
            TRY(attached->locate(request_.movedAddresses, control_.stop));
        }
        return access_.addNewNodes(request_.newAddresses);
    }

    Result<Procedure> plan() {
        TRY(refresh());
        Procedure procedure = TRY(request_.plan(now_, access_));
        TRY(checkProcedureRights(procedure, access_));
        for (const Procedure::Step& step : procedure.steps) {
            if (step.moves) {
                procedure.risks
                    << TRY(preflight(cluster_, *step.moves, control_, KeySizes::MeasuredDuringMove)).warnings;
            }
        }
        return procedure;
    }

    Result<> run(const Procedure::Step& step) {
        if (!step.isDone(now_)) {
            TRY(awaitPrecondition(step));
            TRY(step.moves ? moveSlots(*step.moves) : send(step));
            if (!TRY(pollUntil(step.isDone, step.timeout, step.isProgressing))) {
                return model::fail(
                    model::joinSentences({Tr::tr("It has not taken effect within %1. The nodes’ logs may say why.")
                                              .arg(model::formatSpan(step.timeout)),
                                          step.adviceOnTimeout}));
            }
        }
        std::ranges::for_each(step.forgotten, std::bind_front(&Cluster::noteForgotten, &cluster_));
        return {};
    }

private:
    /// A poll that was stopped shows every node as silent, so nothing may be decided from it.
    Result<> refresh() {
        now_ = access_.poll();
        return control_.stop.stop_requested() ? cancelled() : Result<>();
    }

    /// False if the time ran out.
    Result<bool> pollUntil(const Procedure::Condition& condition, model::Clock::duration timeout,
                           const Procedure::Condition& isProgressing = {}) {
        const model::Time began = model::Clock::now();
        model::Time progressedAt = began;
        for (;;) {
            TRY(refresh());
            const model::Clock::duration waited = model::Clock::now() - began;
            if (isProgressing && isProgressing(now_)) {
                progressedAt = now_.takenAt;
            }
            if (const bool holds = condition(now_); holds || now_.takenAt - progressedAt >= timeout) {
                return holds;
            }
            // Most steps take effect at once. The cost of a poll grows with the square of the nodes.
            const auto count = std::ssize(now_.nodes);
            sleepFor(std::clamp<model::Clock::duration>(waited / 4, 20ms, 1s) + count * count * 25us, control_.stop);
        }
    }

    Result<> awaitPrecondition(const Procedure::Step& step) {
        if (!step.precondition || step.precondition(now_)) {
            return {};
        }
        // At the usual node timeout, the ping that brings a piece of news can be 7.5 seconds away.
        TRY(pollUntil([&](const Snapshot& now) { return static_cast<bool>(step.precondition(now)); }, 10s));
        return step.precondition(now_);
    }

    /// A node that has just become a replica refuses most commands while it loads its primary's keys.
    model::Replies askOnceLoaded(const model::Member& node, const model::Commands& commands,
                                 model::Clock::duration timeout) {
        const model::Time deadline = model::Clock::now() + timeout;
        model::Replies replies = access_.ask(node, commands);
        while (replies.front().errorCode() == "LOADING" && model::Clock::now() < deadline &&
               !control_.stop.stop_requested()) {
            sleepFor(200ms, control_.stop);
            replies = access_.ask(node, commands);
        }
        return replies;
    }

    /// Consecutive commands for one node go together.
    Result<> send(const Procedure::Step& step) {
        for (auto next = step.commands.begin(); next != step.commands.end();) {
            const model::Member& node = next->node;
            model::Commands commands;
            for (; next != step.commands.end() && next->node.id == node.id; ++next) {
                if (!next->isNeeded || next->isNeeded(now_)) {
                    commands.push_back(next->command);
                }
            }
            if (commands.empty()) {
                continue;
            }
            TRY(checkStepReplies(node, commands, askOnceLoaded(node, commands, step.timeout)));
        }
        return {};
    }

    Result<> moveSlots(const model::PlanWithBaseline& moves) {
        const QString path = pathForKeptPlan();
        TRY(savePlan({dynamic_cast<Attachment&>(cluster_).target(), moves}, path));
        const Applied applied =
            TRY(apply(cluster_, *cluster_.session(observer_),
                      {.planned = moves, .journalPath = journalOf(path), .holdsLock = true}, control_));
        if (!applied.result || applied.conflicts.needAttention()) {
            return model::fail(
                model::joinSentences({applied.result ? QString() : model::reason(applied.result.failure()),
                                      applied.summary, Tr::tr("The plan and its journal are kept as %1").arg(path)}));
        }
        return {};
    }

    Cluster& cluster_;
    const ProcedureRequest& request_;
    client::Observer observer_;
    const MigrationControl& control_;
    NodeAccess access_;
    Snapshot now_;
};

} // namespace

Result<Procedure> previewProcedure(Cluster& cluster, const ProcedureRequest& request, const MigrationControl& control) {
    Executor executor(cluster, request, {}, control);
    TRY(executor.connect());
    return executor.plan();
}

Result<> checkUnchanged(const Procedure& shown, const Procedure& now) {
    if (!now.steps.empty() && (now.describeSteps() != shown.describeSteps() || (now.losesData && !shown.losesData))) {
        return model::fail(
            Tr::tr("The cluster has changed since the steps were shown, so nothing was sent. Start again."));
    }
    return {};
}

Result<QString> runProcedure(Cluster& cluster, const ProcedureRequest& request, const ProcedureOptions& options,
                             const MigrationControl& control) {
    Executor executor(cluster, request, options.observer, control);
    TRY(executor.access().checkMayChange());
    const ClusterLock lock = TRY(ClusterLock::take(*cluster.awaitMembers()));
    TRY(executor.connect());
    Procedure procedure = TRY(executor.plan());
    const model::Time plannedAt = model::Clock::now();
    TRY(options.approve(procedure));
    if (model::Clock::now() - plannedAt > maxPreflightAge) {
        Procedure again = TRY(executor.plan());
        TRY(checkUnchanged(procedure, again));
        procedure = std::move(again);
    }
    const QString total = QString::number(procedure.steps.size());
    for (int number = 1; const Procedure::Step& step : procedure.steps) {
        const QString position = QString::number(number++);
        options.onStep(Tr::tr("Step %1 of %2: %3").arg(position, total, step.title));
        if (const Result<> ran = executor.run(step); !ran) {
            return model::fail(model::joinSentences(
                {Tr::tr("Step %1 of %2 is not done.").arg(position, total), model::reason(ran.failure()),
                 Tr::tr("It is safe to run this again: it starts from the cluster as it is then.")}));
        }
    }
    return procedure.outcome.isEmpty() ? procedure.summary : procedure.outcome;
}

} // namespace jobs
