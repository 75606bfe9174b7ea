#include "platform/interrupt_handler.h"

#include <csignal>

namespace platform {
namespace {

sigset_t interruptSignals() {
    sigset_t signals;
    ::sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        ::sigaddset(&signals, signal);
    }
    return signals;
}

} // namespace

void InterruptHandler::blockSignals() {
    const sigset_t signals = interruptSignals();
    ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    // The work must also go on when the reader of our output has exited (SIGPIPE), and when we read the terminal as a
    // background job (SIGTTIN).
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGTTIN, SIG_IGN);
}

void InterruptHandler::unblockSignals() {
    const sigset_t signals = interruptSignals();
    ::pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

InterruptHandler::InterruptHandler(std::function<void()> onInterrupt)
    : thread_([onInterrupt = std::move(onInterrupt)](const std::stop_token& stop) {
          const sigset_t signals = interruptSignals();
          int signal = 0;
          while (::sigwait(&signals, &signal) == 0 && !stop.stop_requested()) {
              onInterrupt();
          }
      }) {}

InterruptHandler::~InterruptHandler() {
    thread_.request_stop();
    // Wakes the thread from sigwait(), so that it sees the stop request.
    ::pthread_kill(thread_.native_handle(), SIGHUP);
}

} // namespace platform
