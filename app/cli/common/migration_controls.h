// The terminal's controls for a running change: a line of progress, Ctrl-C to cancel, and Enter to pause and resume.
#pragma once

#include "cli/common/change_request.h"
#include "cli/common/interrupt_stop.h"
#include "cli/common/output.h"
#include "cli/common/terminal.h"
#include "platform/standard_streams.h"

namespace cli {

class MigrationControls {
public:
    explicit MigrationControls(const ChangeRequest& options)
        : control{
              pace_,
              stop_.token(),
              [this](const jobs::MigrationProgress& now) { line.show(jobs::describe(now), !now.waitingFor.isEmpty()); },
              options.method,
              std::chrono::milliseconds(options.latencyBudgetMs),
              options.allowsStall,
              !options.skipsBackups,
              std::optional<std::chrono::milliseconds>(options.nodeTimeoutMs)} {}

    void listenForPause() {
        // Input that is not a terminal may be meant for the rest of a script, so it is left unread.
        if (platform::isTerminal(stdin)) {
            printLine(Tr::tr("Enter pauses and resumes. Ctrl-C finishes the open slots, and stops."), stderr);
            listener_ = std::jthread([this](const std::stop_token& stop) {
                readLines(
                    stop, [this](const QByteArray&) { pace_.setPaused(!pace_.isPaused()); },
                    [this] { pace_.setPaused(false); });
            });
        }
    }

private:
    jobs::Pace pace_;
    InterruptStop stop_;
    std::jthread listener_;

public:
    ProgressLine line;
    const jobs::MigrationControl control;
};

} // namespace cli
