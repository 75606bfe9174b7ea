#include "jobs/migration/fix.h"

#include "jobs/cluster/cluster_lock.h"
#include "jobs/migration/classic/key_by_key.h"
#include "jobs/migration/classic/roll_back.h"
#include "model/planner/plan_with_baseline.h"

#include <QStandardPaths>

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Move;
using model::Result;
using model::SlotSet;

Result<> finish(MigrationContext& context, const Move& move) {
    Move left = move;
    return moveKeyByKey(context, left);
}

/// NODE also tells a node that has ignored gossip about these slots who owns them.
Result<> unmark(MigrationContext& context, const Move& move) {
    const model::Node* marked = context.snapshot.find(move.from);
    if (!marked) {
        return {};
    }
    SlotMarks marks(context);
    TRY(marks.sendChecked(*marked, setSlots(move.slots, "NODE", move.to), "only with"));
    return marks.sendChecked(*marked, setStable(move.slots), "only with");
}

/// A node runs MIGRATE for a slot that it does not own only while it imports that slot.
Result<> gather(MigrationContext& context, const Move& move) {
    TRY(context.setSourceAndTarget(move));
    context.openSlots = move.slots;
    TRY(SlotMarks(context).sendChecked(context.source, setSlots(move.slots, "IMPORTING", move.to),
                                       "already the owner"));
    MoveState state;
    TRY(KeyTransfer(context, state, Owner::Target).moveKeys(move.slots));
    return unmark(context, {move.from, move.to, model::listOf(model::setOf(move.slots) & ~context.run.skipped())});
}

/// A failure in one move is no reason to leave the others open. Gives the reasons, and adds their slots to `failed`.
QStringList runSteps(MigrationRun& run, const model::Repair& repair, SlotSet& failed) {
    using Step = Result<> (*)(MigrationContext&, const Move&);
    const std::array<std::pair<const model::Plan*, Step>, 4> steps{
        {{&repair.finish, finish}, {&repair.rollBack, rollBack}, {&repair.gather, gather}, {&repair.unmark, unmark}}};
    QStringList reasons;
    for (const auto& [plan, step] : steps) {
        for (const Move& move : *plan) {
            const SlotSet slots = model::setOf(move.slots) & ~failed & ~run.skipped();
            if (slots.none()) {
                continue;
            }
            MigrationContext context(run, {});
            context.pollNow();
            if (const Result<> done = step(context, {move.from, move.to, model::listOf(slots)}); !done) {
                reasons << model::reason(done.failure());
                failed |= slots;
            }
        }
    }
    return reasons;
}

Fixed repair(MigrationRun& run, const Diagnosis& diagnosis) {
    const SlotSet slots = diagnosis.repair.slots();
    run.addToPlan(model::slotsIn(diagnosis.repair.finish) + model::slotsIn(diagnosis.repair.rollBack), 0);
    SlotSet failed;
    const QStringList reasons = runSteps(run, diagnosis.repair, failed);
    MigrationContext context(run, {});
    context.awaitAgreement();
    const MigrationOutcome outcome =
        run.outcome(reasons.empty() ? Result<>() : model::fail(model::joinSentences(reasons)), context.snapshot);
    // A move that failed may have closed its slots all the same, by taking their marks back.
    const SlotSet left =
        slots & (model::openSlotsIn(context.snapshot) | (failed & ~model::setOf(diagnosis.repair.finish)));
    QStringList sentences{outcome.result ? QString() : model::reason(outcome.result.failure())};
    if ((slots & ~left).any()) {
        sentences << Tr::tr("Closed %1.").arg(model::countSlots((slots & ~left).count()));
    }
    sentences << outcome.conflicts.describe() << adviseOnOpenSlots(left);
    return {slots & ~left, left, outcome.atRisk, outcome.conflicts, model::joinSentences(sentences)};
}

Result<Diagnosis> diagnoseAndAsk(Cluster& cluster, const FixOptions& options, const MigrationControl& control) {
    Diagnosis shown = TRY(diagnose(cluster, options.direction, options.observation, control));
    const model::Time diagnosedAt = model::Clock::now();
    TRY(options.approve(shown));
    if (model::Clock::now() - diagnosedAt < maxPreflightAge) {
        return shown;
    }
    Diagnosis fresh = TRY(diagnose(cluster, options.direction, options.observation, control));
    TRY(checkWithin(shown.repair.slots(), fresh));
    return fresh;
}

} // namespace

Result<Fixed> fix(Cluster& cluster, client::Session& session, const FixOptions& options,
                  const MigrationControl& control) {
    const ClusterLock lock = TRY(ClusterLock::take(cluster.pollNow(session)));
    const Diagnosis diagnosis = TRY(diagnoseAndAsk(cluster, options, control));
    Journal journal;
    if (options.journalPath.isEmpty()) {
        journal.conflicts().open(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u"/plans/"_s +
                                 QDateTime::currentDateTime().toString(u"yyyy-MM-dd-HHmmss"_s) + u".fix"_s);
    } else {
        TRY(journal.open(options.journalPath));
    }
    MigrationRun run(cluster, session.observer(), control, journal, diagnosis.nodeTimeout);
    Fixed fixed = repair(run, diagnosis);
    for (const auto& [why, slots] : diagnosis.repair.leftAlone) {
        fixed.left |= slots;
    }
    QStringList sentences{fixed.summary};
    if (fixed.closed.none() && fixed.left.none()) {
        sentences << Tr::tr("No slot is open.");
    }
    sentences << model::describe({{}, {}, {}, diagnosis.repair.leftAlone}, diagnosis.cluster);
    if (diagnosis.isBlockedForward && !diagnosis.repair.leftAlone.empty()) {
        sentences << Tr::tr("To return them to their source, use slotlab fix --roll-back.");
    }
    fixed.summary = model::joinSentences(sentences);
    return fixed;
}

} // namespace jobs
