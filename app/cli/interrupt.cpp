#include "cli/interrupt.h"

#include <csignal>

namespace cli {
namespace {

sigset_t interruptions() {
    sigset_t signals;
    ::sigemptyset(&signals);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        ::sigaddset(&signals, signal);
    }
    return signals;
}

} // namespace

void Interrupt::takeOverSignals() {
    const sigset_t signals = interruptions();
    ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    // Neither a reader that has left, nor a terminal that a background job may not read, is a reason to stop.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGTTIN, SIG_IGN);
}

void Interrupt::releaseSignals() {
    const sigset_t signals = interruptions();
    ::pthread_sigmask(SIG_UNBLOCK, &signals, nullptr);
}

Interrupt::Interrupt(std::function<void()> onInterrupt)
    : waiter_([onInterrupt = std::move(onInterrupt)](const std::stop_token& stop) {
          const sigset_t signals = interruptions();
          int signal = 0;
          while (::sigwait(&signals, &signal) == 0 && !stop.stop_requested()) {
              onInterrupt();
          }
      }) {}

Interrupt::~Interrupt() {
    waiter_.request_stop();
    ::pthread_kill(waiter_.native_handle(), SIGHUP);
}

} // namespace cli
