#include "cli/lab_command.h"

#include "cli/interrupt.h"
#include "cli/output.h"
#include "lab/actions.h"

#include <poll.h>
#include <unistd.h>

namespace cli {
namespace {

using model::fail;

constexpr qsizetype longestLine = 4096;

model::Result<> perform(lab::Lab& lab, const QByteArray& line, const std::stop_token& stop) {
    if (line.size() > longestLine) {
        return fail(Tr::tr("The line is longer than %1 bytes.").arg(longestLine));
    }
    const QStringList words = QString::fromUtf8(line).replace(u',', u' ').simplified().split(u' ');
    const lab::Action* action = lab::findAction(words[0].toLower().toStdString());
    if (!action) {
        return fail(
            Tr::tr("%1: no such action. %2").arg(model::displayBytes(words[0].toStdString()), describeActions()));
    }
    const model::SnapshotPtr fresh =
        lab.watch().waitUntil([](const auto&) { return true; }, std::chrono::seconds(5), stop);
    const auto operands = lab::readOperands(*action, words.mid(1), fresh ? *fresh : *lab.snapshot());
    if (!operands) {
        return operands.failure();
    }
    jobs::Pace pace;
    return action->run({lab, *lab.session(), {pace, stop}, *operands});
}

/// Calls `onLine` for each line of standard input that is not blank, and returns when stopped, not when input ends.
void readLines(const std::stop_token& stop, const std::function<void(const QByteArray&)>& onLine) {
    constexpr int checkEveryMs = 50;
    pollfd input{STDIN_FILENO, POLLIN, 0};
    QByteArray line;
    while (!stop.stop_requested()) {
        if (::poll(&input, 1, checkEveryMs) <= 0) {
            continue;
        }
        std::array<char, 4096> buffer{};
        const ssize_t size = ::read(input.fd, buffer.data(), buffer.size());
        input.fd = size > 0 ? input.fd : -1;
        for (const char next : size > 0 ? QByteArrayView(buffer.data(), size) : QByteArrayView("\n")) {
            if (next != '\n' && next != '\r') {
                line.append(line.size() <= longestLine ? 1 : 0, next);
            } else if (const QByteArray whole = std::exchange(line, {});
                       !whole.trimmed().isEmpty() && !stop.stop_requested()) {
                onLine(whole);
            }
        }
    }
}

void reportTrouble(const model::SnapshotPtr& /*snapshot*/, const model::Moment& moment) {
    for (const model::Event& event : moment.events) {
        if (event.kind == model::Event::Kind::Died || event.kind == model::Event::Kind::RecordingStopped) {
            note(model::describe(event) + u". "_s + event.detail);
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
    Interrupt::takeOverSignals();
    const std::stop_source stop;
    const Interrupt interrupt([&stop] { stop.request_stop(); });
    lab::Lab lab(reportTrouble);
    auto ready = lab.start(options, stop.get_token());
    if (ready) {
        ready = lab.awaitReady(stop.get_token());
    }
    if (!ready) {
        return stop.stop_requested() ? done : giveUp(model::reason(ready.failure()));
    }
    const model::SnapshotPtr snapshot = lab.snapshot();
    if (lab.wasReopened()) {
        note(Tr::tr("Reopened the lab in %1 as it was left, with %2.")
                 .arg(options.folder, model::countNodes(snapshot->nodes.size())));
    }
    if (!lab.fleet().isTapped()) {
        note(Tr::tr("A lab of this size runs without the tap, so it has no network faults and no messages."));
    }
    printLine(u"ready "_s + snapshot->nodes.front().endpoint.text());
    readLines(stop.get_token(), [&](const QByteArray& line) {
        const auto performed = perform(lab, line, stop.get_token());
        printLine(performed ? u"done"_s : u"error "_s + model::reason(performed.failure()).simplified());
    });
    return done;
}

} // namespace cli
