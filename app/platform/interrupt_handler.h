// Turns Ctrl-C, SIGTERM and SIGHUP into a function call, so that the app can finish open work and clean up before it
// exits.
#pragma once

#include <functional>
#include <thread>

namespace platform {

class InterruptHandler {
public:
    /// Keeps the three signals from ending the process, so that a handler can receive them. Call it before any thread
    /// starts, because a thread inherits the signal mask of the thread that starts it.
    static void blockSignals();
    /// Lets the three signals end the process again.
    static void unblockSignals();

    /// `onInterrupt` runs on the handler's own thread, once for each signal.
    explicit InterruptHandler(std::function<void()> onInterrupt);
    ~InterruptHandler();
    InterruptHandler(const InterruptHandler&) = delete;
    InterruptHandler& operator=(const InterruptHandler&) = delete;

private:
    std::jthread thread_;
};

} // namespace platform
