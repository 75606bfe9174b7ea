// Decides what goes into the append-only file: each step's writes, or a new base in place of all that it holds.
#pragma once

#include "wire/request.h"

namespace server {

struct Core;

class Aof {
public:
    explicit Aof(Core& core) : core_(core) {}

    /// It follows the setting only between steps, so the file never begins or ends inside a transaction.
    bool isRecording() const { return recording_; }
    bool isRewriting() const { return wantsBase_; }
    std::size_t baseBytes() const { return baseBytes_; }
    std::size_t totalBytes() const { return totalBytes_; }

    /// Runs the commands in one of the files, before the first step. Only the last file may be cut short.
    wire::Result<> replay(std::string_view commands, bool isLast);
    void append(wire::Arguments command) { wire::appendRequest(unwritten_, command); }
    /// Takes place at the end of this step.
    void rewrite() { wantsBase_ = true; }
    void finishStep();

private:
    bool hasOutgrownBase() const;

    Core& core_;
    std::string unwritten_;
    std::size_t baseBytes_ = 0;
    std::size_t totalBytes_ = 0;
    bool recording_ = false;
    bool wantsBase_ = false;
};

} // namespace server
