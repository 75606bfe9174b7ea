#include "platform/child_process.h"

#include <QProcess>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>

namespace platform {
namespace {

/// Runs in the child, between fork and exec.
void requestKillOnParentDeath() {
    // SIGKILL, because a suspended process handles no other signal.
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

/// Runs in the child, between fork and exec.
void prepareServer(pid_t parent) {
    requestKillOnParentDeath();
    // If the parent died before that request, no signal will come.
    if (::getppid() != parent) {
        ::_exit(1);
    }
    ::setpgid(0, 0);
    // The child inherits the mask of InterruptHandler::blockSignals(), which would keep SIGTERM from it.
    sigset_t none;
    ::sigemptyset(&none);
    ::sigprocmask(SIG_SETMASK, &none, nullptr);
}

void sendSignal(const QProcess& process, int signal) {
    // A process that is not running has the id 0, which kill() takes to mean our own process group.
    if (process.state() != QProcess::NotRunning) {
        ::kill(static_cast<pid_t>(process.processId()), signal);
    }
}

} // namespace

void killWithParent(QProcess& process) {
    process.setChildProcessModifier(requestKillOnParentDeath);
}

void superviseAsServer(QProcess& process) {
    process.setChildProcessModifier([parent = ::getpid()] { prepareServer(parent); });
}

void superviseWithOutputToErrors(QProcess& process) {
    process.setChildProcessModifier([parent = ::getpid()] {
        prepareServer(parent);
        ::dup2(STDERR_FILENO, STDOUT_FILENO);
    });
}

void startInNewSession(QProcess& process) {
    process.setChildProcessModifier([] { ::setsid(); });
}

void whenEnded(QProcess& process, std::function<void()> onEnded) {
    const auto onStateChanged = [onEnded = std::move(onEnded)](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning) {
            onEnded();
        }
    };
    // Queued, because QProcess sets its error and its exit code only after it has changed its state.
    QObject::connect(&process, &QProcess::stateChanged, &process, onStateChanged, Qt::QueuedConnection);
}

void killAndWait(QProcess& process) {
    process.disconnect();
    process.kill();
    process.waitForFinished();
}

void suspendProcess(const QProcess& process) {
    sendSignal(process, SIGSTOP);
    // WNOWAIT leaves the exit status for QProcess to collect.
    siginfo_t stopped{};
    ::waitid(P_PID, static_cast<id_t>(process.processId()), &stopped, WSTOPPED | WEXITED | WNOWAIT);
}

void resumeProcess(const QProcess& process) {
    sendSignal(process, SIGCONT);
}

void terminateProcess(const QProcess& process) {
    sendSignal(process, SIGTERM);
}

void terminateProcessGroup(qint64 leader) {
    ::killpg(static_cast<pid_t>(leader), SIGTERM);
}

void killProcessGroup(qint64 leader) {
    ::killpg(static_cast<pid_t>(leader), SIGKILL);
}

QString describeSignal(int number) {
    return QString::fromLocal8Bit(::strsignal(number));
}

} // namespace platform
