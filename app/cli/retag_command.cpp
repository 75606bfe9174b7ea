#include "cli/retag_command.h"

#include "cli/common/migration_controls.h"
#include "cli/common/source_reader.h"
#include "cli/common/spread_output.h"
#include "jobs/retag/retag.h"

namespace cli {
namespace {

using model::Result;

Result<model::Rewrites> rewritesOf(const RetagArguments& arguments) {
    if (arguments.from.size() != arguments.to.size()) {
        return model::fail(Tr::tr("Give one --to for each --from."));
    }
    std::vector<model::Rewrite> rules;
    for (qsizetype index = 0; index < arguments.from.size(); ++index) {
        rules.push_back({model::unescapeBytes(arguments.from[index]), model::unescapeBytes(arguments.to[index])});
        if (rules.back().from == rules.back().to) {
            return model::fail(Tr::tr("The new pattern is the same as the old one."));
        }
    }
    model::Rewrites rewrites(std::move(rules));
    TRY(rewrites.validate());
    return rewrites;
}

QJsonObject outcomeJson(const jobs::RetagOutcome& outcome) {
    QJsonArray skipped;
    for (const auto& [key, reason] : outcome.skipped) {
        skipped << QJsonObject{{u"key"_s, model::escapeBytes(key)}, {u"why"_s, jobs::describe(reason)}};
    }
    std::uint64_t skippedCount = 0;
    for (const auto& [reason, count] : outcome.skipCounts) {
        skippedCount += count;
    }
    return {{u"copied"_s, static_cast<qint64>(outcome.copied)},
            {u"already_copied"_s, static_cast<qint64>(outcome.alreadyCopied)},
            {u"deleted"_s, static_cast<qint64>(outcome.deleted)},
            {u"copies_deleted"_s, static_cast<qint64>(outcome.copiesDeleted)},
            {u"skipped"_s, skipped},
            {u"skipped_count"_s, static_cast<qint64>(skippedCount)}};
}

CommandResult showSpread(const Request& request, const model::Rewrites& rewrites) {
    const SourceFacts facts = TRY(readSource(request, Wanted::Survey));
    const model::KeyEvidence evidence = facts.evidence();
    if (!evidence.hasKeyNames()) {
        return model::fail(Tr::tr("This needs a sample or a full survey, with key names that are not masked."));
    }
    const model::Spread spread = model::spreadAfter(rewrites, evidence);
    const auto verdicts = model::judge(rewrites, model::exampleCommands(rewrites, evidence));
    if (request.json) {
        QJsonObject json = outcomeJson({});
        const QJsonObject figures = spreadJson(rewrites, spread);
        for (auto field = figures.begin(); field != figures.end(); ++field) {
            json[field.key()] = field.value();
        }
        QJsonArray commands;
        for (const model::Verdict& verdict : verdicts) {
            commands << QJsonObject{{u"command"_s, verdict.line},
                                    {u"works_before"_s, verdict.slotsBefore <= 1},
                                    {u"works_after"_s, verdict.slotsAfter <= 1}};
        }
        json[u"commands"] = commands;
        printJson(json);
        return exitSuccess;
    }
    if (spread.keysRenamed == 0U) {
        printLine(Tr::tr("No sampled key has an old name. To see the patterns, run slotlab survey."));
        return exitSuccess;
    }
    printSpread(rewrites, spread);
    if (!verdicts.empty()) {
        const bool wereHeard = evidence.traffic && !evidence.traffic->groups.empty();
        printLine(wereHeard ? QString()
                            : u'\n' + Tr::tr("These commands are made up from sampled keys. To check those of your "
                                             "application, add --monitor."));
        printTable(model::tableOf(verdicts));
    }
    printLine(u'\n' + Tr::tr("Nothing was changed. To write the keys under their new names, add --copy."));
    return exitSuccess;
}

CommandResult confirmAndRetag(const Request& request, const jobs::RetagRequest& wanted, const ChangeRequest& options) {
    const client::Target target = TRY(request.source.resolveCluster());
    platform::InterruptHandler::blockSignals();
    MigrationControls controls(options);
    const std::stop_token& stop = controls.control.stop;
    jobs::Attachment cluster({}, jobs::Watch::PollRate::MembersOnly);
    cluster.allowStandalone();
    TRY(attach(cluster, target, stop));
    cluster.guard().setLocked(false);
    std::uint64_t oldKeys = 0;
    const auto approve = [&](const jobs::RetagPreview& preview) -> Result<> {
        oldKeys = preview.keys;
        printMessages(preview.lines, preview.warnings, request.json);
        const bool asks = preview.keys > 0 && !options.isConfirmed && !options.isDryRun;
        return asks ? confirm(Tr::tr("Do this on %1?").arg(target.seed.text()), stop) : Result<>();
    };
    jobs::RetagOutcome outcome;
    if (options.isDryRun) {
        TRY(approve(TRY(jobs::previewRetag(cluster, wanted, controls.control))));
    } else {
        const auto onProgress = [&controls](const QString& line, double) { controls.line.show(line); };
        outcome = TRY(jobs::retag(cluster, wanted, controls.control, {approve, onProgress}));
        controls.line.clear();
        printMessages(oldKeys > 0 ? jobs::describe(outcome, wanted) : QStringList(), {}, request.json);
    }
    if (request.json) {
        QJsonObject json = outcomeJson(outcome);
        json[u"old_keys"] = static_cast<qint64>(oldKeys);
        printJson(json);
    }
    TRY(outcome.result);
    return outcome.skipped.empty() ? exitSuccess : exitProblemsFound;
}

} // namespace

CommandResult runRetag(const Request& request, const RetagArguments& arguments, const ChangeRequest& options) {
    const model::Rewrites rewrites = TRY(rewritesOf(arguments));
    if (!arguments.copies && !arguments.deletes) {
        return showSpread(request, rewrites);
    }
    return confirmAndRetag(
        request, {rewrites, arguments.copies, arguments.deletes, arguments.copiesDeletions, options.journal}, options);
}

} // namespace cli
