#include "cli/apply_command.h"

#include "cli/common/migration_controls.h"
#include "cli/common/output.h"
#include "cli/common/terminal.h"
#include "cli/procedure_command.h"
#include "jobs/cluster/attachment.h"
#include "jobs/migration/apply.h"
#include "jobs/migration/classic/key_by_key.h"
#include "jobs/migration/fix.h"
#include "jobs/migration/plan_file.h"
#include "jobs/migration/preflight/preview.h"
#include "model/base/document.h"
#include "platform/interrupt_handler.h"
#include "platform/standard_streams.h"

namespace cli {
namespace {

using client::Target;
using model::Result;

/// The connection settings that the plan holds, overridden by those on the command line.
Result<Target> targetOf(const jobs::PlanFile& plan, const Request& request, const ChangeRequest& options) {
    Source source = request.source;
    Target& target = source.target;
    for (const auto& [name, field] : client::savedFields) {
        target.*field = (target.*field).isEmpty() ? plan.cluster.*field : target.*field;
    }
    target.usesTls = target.usesTls || plan.cluster.usesTls;
    target.mappings = plan.cluster.mappings + target.mappings;
    const auto addressed =
        std::ranges::find_if(plan.planned.shards, [](const model::Member& shard) { return shard.endpoint.isKnown(); });
    if (options.address.isEmpty() && !plan.cluster.seed.isKnown() && addressed == plan.planned.shards.end()) {
        return model::fail(
            Tr::tr("%1: this plan names no cluster, because its source had no topology.").arg(options.plan));
    }
    const client::AddressMap map = TRY(client::AddressMap::parse(target.mappings));
    if (!options.address.isEmpty()) {
        source.names = {options.address};
    } else if (plan.cluster.seed.isKnown()) {
        source.names = {plan.cluster.seed.text()};
    } else {
        source.names = {map.find(addressed->endpoint).value_or(addressed->endpoint).text()};
    }
    return source.resolve();
}

Result<> saveReverse(const jobs::PreflightResult& checked, const Target& target, const ChangeRequest& options) {
    if (options.reverse.isEmpty()) {
        return {};
    }
    TRY(checkNotInput(options.reverse, {options.plan}));
    return jobs::savePlan({target, model::reversed(checked.planned)}, options.reverse);
}

QJsonArray listConflicts(const jobs::Conflicts& conflicts) {
    QJsonArray keys;
    for (const std::string& key : conflicts.keys()) {
        keys << model::escapeBytes(key);
    }
    return keys;
}

QJsonArray listLargeKeys(const jobs::LargeKeys& large) {
    QJsonArray keys;
    for (const jobs::SizedKey& key : large) {
        keys << QJsonObject{{u"key"_s, model::escapeBytes(key.name)},
                            {u"slot"_s, static_cast<int>(wire::slotOf(key.name).index())},
                            {u"bytes"_s, static_cast<qint64>(key.bytes)}};
    }
    return keys;
}

/// Prints the summary of a run that has done all of its work, and returns its exit status.
int finishRun(const QString& summary, const jobs::Conflicts& conflicts, bool json) {
    printMessages({summary}, {}, json);
    return conflicts.needAttention() ? exitProblemsFound : exitSuccess;
}

model::Findings findingsWithProcedures(jobs::Attachment& cluster) {
    model::Findings findings = model::topologyFindings({*cluster.awaitFigures(), {}, false, true});
    std::erase_if(findings, [](const model::Finding& finding) {
        return finding.isSymptom() || !model::isProcedure(finding.remedy);
    });
    return findings;
}

CommandResult dryRun(jobs::Attachment& cluster, const jobs::PlanFile& plan, const Request& request,
                     const ChangeRequest& options, const jobs::MigrationControl& control) {
    const jobs::PreflightResult checked =
        TRY(jobs::preflight(cluster, plan.planned, control, jobs::KeySizes::MeasuredNow));
    TRY(saveReverse(checked, cluster.target(), options));
    const QStringList commands = jobs::commandsOf(checked, cluster.login());
    printMessages(jobs::describe(checked), checked.warnings, request.json);
    if (request.json) {
        printJson({{u"moves"_s, jobs::toJson(checked.remainingMoves)},
                   {u"commands"_s, QJsonArray::fromStringList(commands)},
                   {u"too_large"_s, listLargeKeys(checked.largeKeys)},
                   {u"warnings"_s, QJsonArray::fromStringList(checked.warnings)}});
    } else {
        printLine(commands.join(u'\n'));
    }
    return exitSuccess;
}

} // namespace

CommandResult runApply(const Request& request, const ChangeRequest& options) {
    const jobs::PlanFile plan = TRY(jobs::openPlan(options.plan));
    const Target target = TRY(targetOf(plan, request, options));
    platform::InterruptHandler::blockSignals();
    MigrationControls controls(options);
    const std::stop_token& stop = controls.control.stop;
    jobs::Attachment cluster({}, jobs::Watch::PollRate::MembersOnly);
    if (const auto opened = cluster.open(target, stop, {plan.planned.shards.begin(), plan.planned.shards.end()});
        !opened) {
        return model::fail(model::joinSentences(
            {model::reason(opened.failure()), Tr::tr("To go through another node, give --on HOST:PORT.")}));
    }
    cluster.guard().setLocked(false);
    if (options.isDryRun) {
        return dryRun(cluster, plan, request, options, controls.control);
    }
    const auto approve = [&](const jobs::PreflightResult& checked) -> Result<> {
        printMessages(jobs::describe(checked), checked.warnings, request.json);
        const bool hasMoves = !checked.remainingMoves.empty();
        if (hasMoves && !options.isConfirmed) {
            TRY(confirm(Tr::tr("Apply this to %1?").arg(target.seed.text()), stop));
        }
        TRY(saveReverse(checked, target, options));
        if (hasMoves) {
            controls.listenForPause();
        }
        return {};
    };
    const QString journal = options.journal.isEmpty() ? jobs::journalOf(options.plan) : options.journal;
    const auto sizes = options.isConfirmed ? jobs::KeySizes::MeasuredDuringMove : jobs::KeySizes::MeasuredNow;
    const auto applied =
        TRY(jobs::apply(cluster, *cluster.session(), {plan.planned, journal, approve, sizes}, controls.control));
    controls.line.clear();
    if (request.json) {
        printJson({{u"moved"_s, QJsonObject{{u"slots"_s, static_cast<int>(applied.slotsMoved)},
                                            {u"keys"_s, static_cast<qint64>(applied.keysMoved)}}},
                   {u"left"_s, model::toJson(wire::toRanges(applied.left))},
                   {u"at_risk"_s, model::toJson(wire::toRanges(applied.atRisk))},
                   {u"conflicts"_s, listConflicts(applied.conflicts)},
                   {u"too_large"_s, listLargeKeys(applied.largeKeys)}});
    }
    if (!applied.result) {
        return model::fail(model::joinSentences({model::reason(applied.result.failure()), applied.summary}));
    }
    return finishRun(applied.summary, applied.conflicts, request.json);
}

CommandResult runFix(const Request& request, const ChangeRequest& options) {
    if (!options.finding.isEmpty() && options.finding != u"open-slot") {
        if (options.rollsBack || !options.journal.isEmpty()) {
            return model::fail(Tr::tr("--roll-back and --journal are only for open slots, and not for this finding."));
        }
        return runRemedy(request, options);
    }
    const Target target = TRY(request.source.resolveCluster());
    platform::InterruptHandler::blockSignals();
    MigrationControls controls(options);
    jobs::Attachment cluster({}, jobs::Watch::PollRate::MembersOnly);
    const auto approve = [&](const jobs::Diagnosis& diagnosis) -> Result<> {
        printMessages(model::describe(diagnosis.repair, diagnosis.cluster), diagnosis.warnings, request.json);
        if (options.journal.isEmpty() && !diagnosis.withTimeouts.isEmpty()) {
            printMessages({}, {jobs::adviseOnTimeouts(diagnosis.withTimeouts)}, request.json);
        }
        if (options.isConfirmed || diagnosis.repair.isEmpty()) {
            return {};
        }
        return confirm(Tr::tr("Do this on %1?").arg(target.seed.text()), controls.control.stop);
    };
    TRY(attach(cluster, target, controls.control.stop));
    cluster.guard().setLocked(false);
    const auto direction = options.rollsBack ? jobs::FixDirection::RollBack : jobs::FixDirection::Finish;
    const model::Findings others = findingsWithProcedures(cluster);
    if (!others.empty() && !request.json) {
        printLine(Tr::tr("Without --finding, fix only closes open slots. These findings have remedies of their own:"));
        printFindings(others, target.seed.text());
        printLine({});
    }
    if (options.isDryRun) {
        const jobs::Diagnosis diagnosis =
            TRY(jobs::diagnose(cluster, direction, jobs::defaultObservation, controls.control));
        printMessages(model::describe(diagnosis.repair, diagnosis.cluster), diagnosis.warnings, request.json);
        if (request.json) {
            printJson({{u"open"_s, model::toJson(wire::toRanges(diagnosis.repair.slots()))},
                       {u"findings"_s, toJson(others, target.seed.text())}});
        }
        return exitSuccess;
    }
    const auto fixed =
        TRY(jobs::fix(cluster, *cluster.session(), {options.journal, approve, jobs::defaultObservation, direction},
                      controls.control));
    controls.line.clear();
    if (request.json) {
        printJson({{u"closed"_s, model::toJson(wire::toRanges(fixed.closed))},
                   {u"left"_s, model::toJson(wire::toRanges(fixed.left))},
                   {u"at_risk"_s, model::toJson(wire::toRanges(fixed.atRisk))},
                   {u"conflicts"_s, listConflicts(fixed.conflicts)},
                   {u"findings"_s, toJson(others, target.seed.text())}});
    }
    if (fixed.left.any() || fixed.atRisk.any()) {
        return model::fail(fixed.summary);
    }
    return finishRun(fixed.summary, fixed.conflicts, request.json);
}

} // namespace cli
