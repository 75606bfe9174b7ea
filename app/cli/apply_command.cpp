#include "cli/apply_command.h"

#include "cli/output.h"
#include "cli/terminal.h"
#include "jobs/cluster/attachment.h"
#include "jobs/migration/apply.h"
#include "jobs/migration/classic/key_by_key.h"
#include "jobs/migration/fix.h"
#include "jobs/migration/plan_file.h"
#include "jobs/migration/preflight/preview.h"
#include "model/base/document.h"
#include "platform/interrupt_handler.h"
#include "platform/standard_streams.h"

#include <QFileInfo>

namespace cli {
namespace {

using client::Target;
using model::Result;

/// Ctrl-C cancels, a terminal shows the progress, and Enter there pauses and resumes.
class Controls {
public:
    explicit Controls(const ApplyRequest& wishes)
        : interrupt_([this] { stop_.request_stop(); }),
          control{
              pace_,
              stop_.get_token(),
              [this](const jobs::MigrationProgress& now) { line.show(jobs::describe(now), !now.waitingFor.isEmpty()); },
              wishes.method,
              std::chrono::milliseconds(wishes.latencyBudgetMs),
              wishes.allowsStall,
              !wishes.skipsBackups,
              std::optional<std::chrono::milliseconds>(wishes.nodeTimeoutMs)} {}

    void listen() {
        // Any other input may be meant for the rest of a script.
        if (platform::isTerminal(stdin)) {
            printLine(Tr::tr("Enter pauses and resumes. Ctrl-C finishes the open slots, and stops."), stderr);
            listener_ = std::jthread([this](const std::stop_token& stop) {
                readLines(
                    stop, [this](const QByteArray&) { pace_.setPaused(!pace_.isPaused()); },
                    [this] { pace_.setPaused(false); });
            });
        }
    }

private:
    jobs::Pace pace_;
    std::stop_source stop_;
    platform::InterruptHandler interrupt_;
    std::jthread listener_;

public:
    ProgressLine line;
    const jobs::MigrationControl control;
};

/// The way that the plan names, with whatever the command line gives in its place.
Result<Target> targetOf(const jobs::PlanFile& plan, const Request& request, const ApplyRequest& wishes) {
    Source source = request.source;
    Target& target = source.target;
    for (const auto& [name, field] : client::savedFields) {
        target.*field = (target.*field).isEmpty() ? plan.cluster.*field : target.*field;
    }
    target.usesTls = target.usesTls || plan.cluster.usesTls;
    target.mappings = plan.cluster.mappings + target.mappings;
    const auto addressed = std::ranges::find_if(plan.itinerary.parties,
                                                [](const model::Member& party) { return party.endpoint.isKnown(); });
    if (wishes.address.isEmpty() && !plan.cluster.seed.isKnown() && addressed == plan.itinerary.parties.end()) {
        return model::fail(
            Tr::tr("%1: this plan names no cluster, because its source had no topology.").arg(wishes.plan));
    }
    const client::AddressMap map = TRY(client::AddressMap::parse(target.mappings));
    if (!wishes.address.isEmpty()) {
        source.names = {wishes.address};
    } else if (plan.cluster.seed.isKnown()) {
        source.names = {plan.cluster.seed.text()};
    } else {
        source.names = {map.find(addressed->endpoint).value_or(addressed->endpoint).text()};
    }
    return source.resolve();
}

/// With --json, standard output is kept for the result.
void tell(const QStringList& lines, const QStringList& warnings, bool json) {
    for (const QString& line : lines) {
        printLine(line, json ? stderr : stdout);
    }
    for (const QString& warning : warnings) {
        note(Tr::tr("warning: %1").arg(warning));
    }
}

Result<> saveReverse(const jobs::PreflightResult& checked, const Target& target, const ApplyRequest& wishes) {
    if (wishes.reverse.isEmpty()) {
        return {};
    }
    if (QFileInfo(wishes.reverse) == QFileInfo(wishes.plan)) {
        return model::fail(
            Tr::tr("%1: this is one of the sources, and would be replaced. Name another output.").arg(wishes.reverse));
    }
    return jobs::savePlan({target, model::reversed(checked.itinerary)}, wishes.reverse);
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

/// For a run that has done all of its work.
int conclude(const QString& summary, const jobs::Conflicts& conflicts, bool json) {
    tell({summary}, {}, json);
    return conflicts.needAttention() ? foundTrouble : done;
}

CommandResult dryRun(jobs::Attachment& cluster, const jobs::PlanFile& plan, const Request& request,
                     const ApplyRequest& wishes, const jobs::MigrationControl& control) {
    const jobs::PreflightResult checked =
        TRY(jobs::preflight(cluster, plan.itinerary, control, jobs::KeySizes::Weighed));
    TRY(saveReverse(checked, cluster.target(), wishes));
    const QStringList commands = jobs::commandsOf(checked, cluster.login());
    tell(jobs::describe(checked), checked.warnings, request.json);
    if (request.json) {
        printJson({{u"moves"_s, jobs::toJson(checked.left)},
                   {u"commands"_s, QJsonArray::fromStringList(commands)},
                   {u"too_large"_s, listLargeKeys(checked.largeKeys)},
                   {u"warnings"_s, QJsonArray::fromStringList(checked.warnings)}});
    } else {
        printLine(commands.join(u'\n'));
    }
    return done;
}

} // namespace

CommandResult runApply(const Request& request, const ApplyRequest& wishes) {
    const jobs::PlanFile plan = TRY(jobs::openPlan(wishes.plan));
    const Target target = TRY(targetOf(plan, request, wishes));
    platform::InterruptHandler::blockSignals();
    Controls controls(wishes);
    const std::stop_token& stop = controls.control.stop;
    jobs::Attachment cluster({}, jobs::Watch::Cadence::MembersOnly);
    if (const auto opened = cluster.open(target, stop, {plan.itinerary.parties.begin(), plan.itinerary.parties.end()});
        !opened) {
        return model::fail(model::joinSentences(
            {model::reason(opened.failure()), Tr::tr("To go through another node, give --on HOST:PORT.")}));
    }
    cluster.guard().setLocked(false);
    if (wishes.isDryRun) {
        return dryRun(cluster, plan, request, wishes, controls.control);
    }
    const auto approve = [&](const jobs::PreflightResult& checked) -> Result<> {
        tell(jobs::describe(checked), checked.warnings, request.json);
        const bool hasMoves = !checked.left.empty();
        if (hasMoves && !wishes.isConfirmed) {
            TRY(confirm(Tr::tr("Apply this to %1?").arg(target.seed.text()), stop));
        }
        TRY(saveReverse(checked, target, wishes));
        if (hasMoves) {
            controls.listen();
        }
        return {};
    };
    const QString journal = wishes.journal.isEmpty() ? jobs::journalOf(wishes.plan) : wishes.journal;
    const auto sizes = wishes.isConfirmed ? jobs::KeySizes::LeftToTheMove : jobs::KeySizes::Weighed;
    const auto applied =
        TRY(jobs::apply(cluster, *cluster.session(), {plan.itinerary, journal, approve, sizes}, controls.control));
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
    return conclude(applied.summary, applied.conflicts, request.json);
}

CommandResult runFix(const Request& request, const ApplyRequest& wishes) {
    if (!request.source.isCluster()) {
        return model::fail(Tr::tr("Only a running cluster can be fixed. Give HOST:PORT or a redis:// URL."));
    }
    const Target target = TRY(request.source.resolve());
    platform::InterruptHandler::blockSignals();
    Controls controls(wishes);
    jobs::Attachment cluster({}, jobs::Watch::Cadence::MembersOnly);
    const auto approve = [&](const jobs::Diagnosis& diagnosis) -> Result<> {
        tell(model::describe(diagnosis.repair, diagnosis.cluster), diagnosis.warnings, request.json);
        if (wishes.journal.isEmpty() && !diagnosis.withTimeouts.isEmpty()) {
            tell({}, {jobs::adviseOnTimeouts(diagnosis.withTimeouts)}, request.json);
        }
        if (wishes.isConfirmed || diagnosis.repair.isEmpty()) {
            return {};
        }
        return confirm(Tr::tr("Do this on %1?").arg(target.seed.text()), controls.control.stop);
    };
    TRY(cluster.open(target, controls.control.stop));
    cluster.guard().setLocked(false);
    const auto direction = wishes.rollsBack ? jobs::FixDirection::RollBack : jobs::FixDirection::Finish;
    const auto fixed = TRY(jobs::fix(cluster, *cluster.session(),
                                     {wishes.journal, approve, jobs::usualObservation, direction}, controls.control));
    controls.line.clear();
    if (request.json) {
        printJson({{u"closed"_s, model::toJson(wire::toRanges(fixed.closed))},
                   {u"left"_s, model::toJson(wire::toRanges(fixed.left))},
                   {u"at_risk"_s, model::toJson(wire::toRanges(fixed.atRisk))},
                   {u"conflicts"_s, listConflicts(fixed.conflicts)}});
    }
    if (fixed.left.any() || fixed.atRisk.any()) {
        return model::fail(fixed.summary);
    }
    return conclude(fixed.summary, fixed.conflicts, request.json);
}

} // namespace cli
