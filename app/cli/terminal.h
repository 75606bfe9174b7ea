// Talking to the person at the terminal while a job runs: lines of input, a question, and a line of progress.
#pragma once

#include "model/base/text.h"
#include "model/topology/snapshot.h"

#include <stop_token>

namespace cli {

inline constexpr qsizetype longestLine = 4096;

/// Calls `onLine` for each line of standard input until it is stopped, and `onEnd` when the input ends. A line past
/// the longest is cut one byte after that.
void readLines(
    const std::stop_token& stop, const std::function<void(const QByteArray&)>& onLine,
    const std::function<void()>& onEnd = [] {});

/// Fails unless the answer is yes.
model::Result<> confirm(const QString& question, const std::stop_token& stop);

/// On standard error, only on a terminal, and only for work that takes a while.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine() { clear(); }
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(const QString& text, bool isUrgent = false);
    void clear();

private:
    bool isTerminal_;
    model::Time quietUntil_;
    QString shown_;
};

} // namespace cli
