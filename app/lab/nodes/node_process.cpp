#include "lab/nodes/node_process.h"

#include "platform/child_process.h"
#include "wire/split.h"

namespace lab {
namespace {

QString logPath(const QDir& dir) {
    return dir.filePath(u"node.log"_s);
}

} // namespace

NodeProcess::NodeProcess(const Engine& engine, const QDir& dir, std::uint16_t port, const QStringList& arguments,
                         std::function<void(const model::Note&)> onDeath)
    : dir_(dir) {
    process_.setProcessChannelMode(QProcess::MergedChannels);
    process_.setStandardInputFile(QProcess::nullDevice());
    process_.setStandardOutputFile(logPath(dir), QIODevice::Append);
    platform::superviseAsServer(process_);
    platform::whenEnded(process_, [this, onDeath = std::move(onDeath)] { onDeath(causeOfDeath()); });
    const QStringList common{u"--port"_s, QString::number(port), u"--bind"_s, u"127.0.0.1"_s, u"--dir"_s,
                             dir.path(),  u"--appendonly"_s,     u"no"_s};
    process_.start(engine.path, common + arguments);
}

NodeProcess::~NodeProcess() {
    platform::killAndWait(process_);
}

void NodeProcess::freeze() {
    platform::suspendProcess(process_);
}

void NodeProcess::resume() {
    platform::resumeProcess(process_);
}

void NodeProcess::terminate() {
    process_.disconnect();
    resume();
    platform::terminateProcess(process_);
}

bool NodeProcess::awaitExit(const QDeadlineTimer& deadline) {
    process_.waitForFinished(static_cast<int>(std::max<qint64>(1, deadline.remainingTime())));
    return process_.state() == QProcess::NotRunning;
}

model::Note NodeProcess::causeOfDeath() const {
    using model::Note;
    if (process_.error() == QProcess::FailedToStart) {
        return Note::verbatim(process_.errorString() + u'.');
    }
    if (process_.exitStatus() == QProcess::CrashExit) {
        return Note(Note::Kind::EndedBySignal, QString::number(process_.exitCode()),
                    platform::describeSignal(process_.exitCode()));
    }
    // An engine logs the cause, and then a line that says that it is exiting, so two lines are needed.
    const QStringList lines = readLog(dir_).split(u'\n', Qt::SkipEmptyParts);
    const QString logTail = lines.last(std::min<qsizetype>(2, lines.size())).join(u' ');
    const Note exited(Note::Kind::Exited, QString::number(process_.exitCode()));
    return logTail.isEmpty() ? exited : Note(Note::Kind::WithLogTail, exited, logTail);
}

QString readLog(const QDir& dir) {
    constexpr qint64 maxBytes = 65536;
    QFile log(logPath(dir));
    if (!log.open(QIODevice::ReadOnly)) {
        return {};
    }
    if (log.size() > maxBytes) {
        log.seek(log.size() - maxBytes);
        log.readLine();
    }
    const std::string bytes = log.read(maxBytes).toStdString();
    QStringList lines;
    for (const std::string_view line : wire::split(bytes, "\n")) {
        lines << model::displayBytes(line);
    }
    return lines.join(u'\n');
}

} // namespace lab
