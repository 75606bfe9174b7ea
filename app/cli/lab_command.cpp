#include "cli/lab_command.h"

#include "cli/output.h"
#include "cli/terminal.h"
#include "lab/actions.h"
#include "platform/interrupt_handler.h"

namespace cli {
namespace {

using model::fail;

model::Result<> perform(lab::Lab& lab, const QByteArray& line, const std::stop_token& stop) {
    if (line.size() > maxLineBytes) {
        return fail(Tr::tr("The line is longer than %1 bytes.").arg(maxLineBytes));
    }
    const QStringList words = QString::fromUtf8(line).replace(u',', u' ').simplified().split(u' ');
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
    return Tr::tr("The actions, one a line on standard input: %1.").arg(usages.join(u", "));
}

int runLab(const lab::Options& options) {
    platform::InterruptHandler::blockSignals();
    const std::stop_source stop;
    const platform::InterruptHandler interrupt([&stop] { stop.request_stop(); });
    lab::Lab lab(printFailureEvents);
    if (const auto ready = startAndAwaitReady(lab, options, stop.get_token()); !ready) {
        return stop.stop_requested() ? done : giveUp(model::reason(ready.failure()));
    }
    const model::SnapshotPtr snapshot = lab.snapshot();
    if (lab.wasReopened()) {
        printNotice(Tr::tr("Reopened the lab in %1 as it was left, with %2.")
                        .arg(options.folder, model::countNodes(snapshot->nodes.size())));
    }
    if (!lab.supervisor().isTapped()) {
        printNotice(Tr::tr("A lab of this size runs without the tap, so it has no network faults and no messages."));
    }
    printLine(u"ready "_s + snapshot->nodes.front().endpoint.text());
    readLines(stop.get_token(), [&](const QByteArray& line) {
        if (line.trimmed().isEmpty()) {
            return;
        }
        const auto performed = perform(lab, line, stop.get_token());
        printLine(performed ? u"done"_s : u"error "_s + model::reason(performed.failure()).simplified());
    });
    const auto saved = lab.supervisor().shutDown();
    return saved ? done : giveUp(model::reason(saved.failure()));
}

} // namespace cli
