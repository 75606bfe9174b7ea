// Turns Ctrl-C, SIGTERM and SIGHUP into a call, so that a lab can stop its nodes and tidy its folder.
#pragma once

#include <functional>
#include <thread>

namespace cli {

class Interrupt {
public:
    /// Call it before any thread starts: each inherits the signal mask of its maker.
    static void takeOverSignals();
    /// From now on they end the process again.
    static void releaseSignals();

    /// `onInterrupt` runs on a thread of its own.
    explicit Interrupt(std::function<void()> onInterrupt);
    ~Interrupt();
    Interrupt(const Interrupt&) = delete;
    Interrupt& operator=(const Interrupt&) = delete;

private:
    std::jthread waiter_;
};

} // namespace cli
