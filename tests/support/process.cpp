#include "support/process.h"

#include "support/files.h"

#include <QTest>

#include <sys/prctl.h>

#include <csignal>

namespace support {
namespace {

QByteArray readProcFile(qint64 pid, const char* name) {
    return readFile("/proc/" + QString::number(pid) + '/' + name);
}

} // namespace

bool eventually(const std::function<bool()>& condition) {
    // qWaitFor may call its predicate again after it has returned true, and a condition can have side effects.
    bool held = false;
    return QTest::qWaitFor([&] { return held = held || condition(); }, timeoutMs);
}

void startProgram(QProcess& process, const QString& program, const QStringList& arguments) {
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process.start(program, arguments);
}

ProgramResult runProgram(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    startProgram(process, program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(4 * timeoutMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAll())};
}

bool isRunning(qint64 pid) {
    const QByteArray status = readProcFile(pid, "stat");
    return !status.isEmpty() && !status.contains(") Z ");
}

double cpuSecondsOf(qint64 pid) {
    return readProcFile(pid, "schedstat").split(' ').front().toDouble() / 1e9;
}

qint64 memoryBytesOf(qint64 pid, const QByteArray& field) {
    const QByteArray status = readProcFile(pid, "status");
    const qsizetype start = status.indexOf(field + ':');
    return start < 0 ? 0 : status.mid(start).simplified().split(' ').at(1).toLongLong() * 1024;
}

} // namespace support
