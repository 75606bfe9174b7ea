// Decides what each step writes to the append-only file: the step's write commands, or a new base file for a rewrite.
#pragma once

#include "wire/request.h"

namespace server {

struct Core;

class Aof {
public:
    explicit Aof(Core& core) : core_(core) {}

    /// Follows `appendonly`, but changes only between steps, so the file never begins or ends inside a transaction.
    bool isRecording() const { return recording_; }
    bool isRewriting() const { return rewriteScheduled_; }
    std::size_t baseBytes() const { return baseBytes_; }
    std::size_t totalBytes() const { return totalBytes_; }

    /// Runs the commands in one of the files, before the first step. Only the last file may be cut short.
    wire::Result<> replay(std::string_view commands, bool isLast);
    void append(wire::Arguments command) { wire::appendRequest(unwritten_, command); }
    /// Schedules a rewrite for the end of this step.
    void rewrite() { rewriteScheduled_ = true; }
    void finishStep();

private:
    bool needsAutoRewrite() const;

    Core& core_;
    std::string unwritten_;
    std::size_t baseBytes_ = 0;
    std::size_t totalBytes_ = 0;
    bool recording_ = false;
    bool rewriteScheduled_ = false;
};

} // namespace server
