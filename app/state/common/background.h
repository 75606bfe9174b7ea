// Work on other threads, and the way back to the window's thread. A result is bound to a receiver, and is dropped if
// the receiver has been deleted by then.
#pragma once

#include "state/common/error_state.h"

#include <QObject>

#include <functional>
#include <future>
#include <stop_token>

namespace state {

/// Runs a function on the window's thread, later. Any thread may call it.
using Post = std::function<void(std::function<void()>)>;

/// How often a job should post its progress: often enough for a progress bar to look smooth.
inline constexpr std::chrono::milliseconds progressInterval{50};

/// What is posted is dropped once the receiver is deleted, or `dropWhen` is stopped. Call this on the window's thread.
Post postTo(QObject* receiver, std::stop_token dropWhen = {});

/// The work is finished even if its window closes. The application waits for it before it ends.
std::shared_future<void> startInBackground(std::function<void()> work);
void waitForBackgroundWork();

/// Calls `work()` on another thread, and then `done(result)` on this one. It is for work that needs no cluster, such as
/// arithmetic and files. JobRunner runs the rest.
template <typename Work, typename Done>
void compute(QObject* receiver, Work work, Done done) {
    startInBackground([post = postTo(receiver), work = std::move(work), done = std::move(done)] {
        post([done, result = work()] { done(result); });
    });
}

/// `compute` for work that returns a Result. A failure is reported to `errors`, which must outlive the receiver, and
/// otherwise `onSuccess` gets the value, if the Result has one.
template <typename Work, typename OnSuccess>
void computeOrReport(QObject* receiver, ErrorState& errors, Work work, OnSuccess onSuccess) {
    compute(receiver, std::move(work), [&errors, onSuccess = std::move(onSuccess)](const auto& result) {
        if (!errors.check(result)) {
            return;
        }
        if constexpr (std::is_invocable_v<OnSuccess>) {
            onSuccess();
        } else {
            onSuccess(*result);
        }
    });
}

/// `compute` for a slider's many values: while one is worked on, each newer one replaces the one that waits.
/// Make it a member of whatever `done` uses, because it is the receiver.
class LatestComputation {
public:
    template <typename Work, typename Done>
    void request(const Work& work, const Done& done) {
        next_ = [this, work, done] {
            compute(&receiver_, work, [this, done](const auto& result) {
                isRunning_ = false;
                done(result);
                startNext();
            });
        };
        startNext();
    }

private:
    void startNext();

    QObject receiver_;
    bool isRunning_ = false;
    std::function<void()> next_;
};

} // namespace state
