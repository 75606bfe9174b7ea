// Starts programs that never outlive the test, inspects them through /proc, and waits for conditions.
#pragma once

#include <QProcess>

#include <functional>

namespace support {

/// How long a test waits for something that should happen. It is generous, because only a failing test waits it out.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr int timeoutMs = 150'000;
#else
inline constexpr int timeoutMs = 30'000;
#endif

/// Runs the event loop until the condition holds. Returns false if it does not within `timeoutMs`.
bool eventually(const std::function<bool()>& condition);

struct ProgramResult {
    /// -1 if the program crashed or did not end.
    int exitCode;
    /// Standard output and standard error together.
    QString output;
};

/// Merges standard error into standard output. The kernel kills the program when the calling thread ends.
void startProgram(QProcess& process, const QString& program, const QStringList& arguments);
ProgramResult runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});

/// A zombie does not count as running.
bool isRunning(qint64 pid);
double cpuSecondsOf(qint64 pid);
/// A field of /proc/PID/status, such as VmRSS or VmHWM. Zero if the process has ended.
qint64 memoryBytesOf(qint64 pid, const QByteArray& field);

} // namespace support
