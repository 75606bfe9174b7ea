#include "cli/lab_command.h"

#include "cli/common/interrupt_stop.h"
#include "cli/common/output.h"
#include "cli/common/terminal.h"
#include "lab/actions.h"
#include "lessons/catalogue.h"
#include "lessons/script/script_runner.h"

namespace cli {
namespace {

using model::fail;

/// Plays an incident up to the point at which its finding shows.
model::Result<> startIncident(lessons::ScriptRunner& runner, const QString& name, const std::stop_token& stop) {
    const std::vector<lessons::LessonPtr> all = lessons::incidents();
    const auto incident = std::ranges::find(all, name.toLower(), &lessons::Lesson::name);
    if (incident == all.end()) {
        return fail(Tr::tr("%1: no such incident. slotlab lesson list gives the names.").arg(model::excerptOf(name)));
    }
    if (!(*incident)->runsOn(runner.lab.supervisor().engine().name())) {
        return fail(Tr::tr("%1: %2").arg(name, lessons::describeNeeds(**incident)));
    }
    const model::SnapshotPtr now = runner.lab.watch().fresh(std::chrono::seconds(5), stop);
    if (!now || now->nodes.size() != 6 || now->voters().size() != 3 ||
        model::totalLoad(*now, model::Metric::Keys) != 0) {
        return fail(Tr::tr("An incident needs a new lab, of three primaries with one replica each."));
    }
    for (const lessons::Script* script : {&(*incident)->setup, &(*incident)->steps.front().script}) {
        if (const lessons::Outcome outcome = runner.play(*script, {}, stop); !outcome.holds()) {
            return fail(outcome.verdicts.back().text);
        }
    }
    return {};
}

model::Result<> perform(lessons::ScriptRunner& runner, const QByteArray& line, const std::stop_token& stop) {
    lab::Lab& lab = runner.lab;
    if (line.size() > maxLineBytes) {
        return fail(Tr::tr("The line is longer than %1 bytes.").arg(maxLineBytes));
    }
    const QStringList words = QString::fromUtf8(line).replace(u',', u' ').simplified().split(u' ');
    if (words[0].toLower() == u"break" && words.size() == 2) {
        return startIncident(runner, words[1], stop);
    }
    const lab::Action* action = lab::findAction(words[0].toLower().toStdString());
    if (!action) {
        return fail(
            Tr::tr("%1: no such action. %2").arg(model::displayBytes(words[0].toStdString()), describeActions()));
    }
    const model::SnapshotPtr fresh = lab.watch().fresh(std::chrono::seconds(5), stop);
    const lab::Operands operands = TRY(lab::readOperands(*action, words.mid(1), fresh ? *fresh : *lab.snapshot()));
    jobs::Pace pace;
    return action->run({lab, *lab.session(), {pace, stop}, operands});
}

model::Result<> startAndAwaitReady(lab::Lab& lab, const lab::Options& options, const std::stop_token& stop) {
    TRY(lab.start(options, stop));
    return lab.awaitReady(stop);
}

void printNewAddresses(const lab::Supervisor::Members& before, const lab::Supervisor::Members& after) {
    for (const model::Member& member : after) {
        const auto was = std::ranges::find(before, member.id, &model::Member::id);
        if (was != before.end() && member.endpoint.isKnown() && was->endpoint != member.endpoint) {
            printNotice(Tr::tr("%1 is now at %2").arg(member.name, member.endpoint.text()));
        }
    }
}

void printFailureEvents(const model::SnapshotPtr& /*snapshot*/, const model::Moment& moment) {
    for (const model::Event& event : moment.events) {
        if (event.kind == model::Event::Kind::Died || event.kind == model::Event::Kind::RecordingStopped) {
            printNotice(model::describe(event) + u". "_s + event.detail.text());
        }
    }
}

} // namespace

QString describeActions() {
    QStringList usages;
    for (const lab::Action& action : lab::actions()) {
        usages << usageOf(action);
    }
    usages << u"break INCIDENT"_s;
    return Tr::tr("The actions, one a line on standard input: %1.").arg(usages.join(u", "));
}

int runLab(const lab::Options& options) {
    platform::InterruptHandler::blockSignals();
    const InterruptStop stop;
    lab::Lab lab(printFailureEvents);
    if (const auto ready = startAndAwaitReady(lab, options, stop.token()); !ready) {
        return stop.isRequested() ? exitSuccess : reportFailure(model::reason(ready.failure()));
    }
    const model::SnapshotPtr snapshot = lab.snapshot();
    if (lab.wasReopened()) {
        printNotice(Tr::tr("Reopened the lab in %1 as it was left, with %2.")
                        .arg(options.folder, model::countNodes(snapshot->nodes.size())));
    }
    if (!lab.supervisor().isTapped()) {
        printNotice(Tr::tr("This lab is too large for slotlab to relay its cluster bus, so you cannot cause network "
                           "faults or see the messages between nodes."));
    }
    printLine(u"ready "_s + snapshot->nodes.front().endpoint.text());
    lessons::ScriptRunner runner(lab);
    readLines(stop.token(), [&](const QByteArray& line) {
        if (line.trimmed().isEmpty()) {
            return;
        }
        const lab::Supervisor::Members before = lab.supervisor().members();
        const auto performed = perform(runner, line, stop.token());
        printNewAddresses(before, lab.supervisor().members());
        printLine(performed ? u"done"_s : u"error "_s + model::reason(performed.failure()).simplified());
    });
    runner.stopLoad();
    const auto saved = lab.supervisor().shutDown();
    return saved ? exitSuccess : reportFailure(model::reason(saved.failure()));
}

} // namespace cli
