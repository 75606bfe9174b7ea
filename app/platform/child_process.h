// What QProcess lacks: tying a child process to the life of this one, suspending it, and one signal for its end.
#pragma once

#include <QString>

#include <functional>

class QProcess;

namespace platform {

// Call one of these four before the process is started. Each replaces its child process modifier.

/// The kernel kills the child when the thread that started it ends, and so also when this process is killed.
void killWithParent(QProcess& process);
/// As killWithParent(), for a server that this process stops by itself. The child gets its own process group, so that
/// Ctrl-C in the terminal does not reach it, and it starts with no signals blocked.
void superviseAsServer(QProcess& process);
/// As superviseAsServer(), and what the child prints goes to this process's standard error. Its channels must be
/// forwarded.
void superviseWithOutputToErrors(QProcess& process);
/// The child gets its own session, so that it outlives this process and its terminal.
void startInNewSession(QProcess& process);

/// Calls `onEnded` from the event loop once the process has ended or, unlike `QProcess::finished`, has failed to start.
/// It is not called if the process has been deleted by then.
void whenEnded(QProcess& process, std::function<void()> onEnded);
/// Disconnects the process's signals, kills it, and waits for its end.
void killAndWait(QProcess& process);

// These three do nothing to a process that is not running.

/// Sends SIGSTOP, and returns once the process has stopped or ended.
void suspendProcess(const QProcess& process);
/// Sends SIGCONT.
void resumeProcess(const QProcess& process);
/// Sends SIGTERM.
void terminateProcess(const QProcess& process);

/// These send SIGTERM and SIGKILL to a supervised child, by its id, and to all that it has started.
void terminateProcessGroup(qint64 leader);
void killProcessGroup(qint64 leader);

/// The system's description of a signal, such as "Killed" for 9.
QString describeSignal(int number);

} // namespace platform
