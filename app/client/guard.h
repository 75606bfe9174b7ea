// The read-only guard. On a cluster that slotlab did not start, it lets only known read-only commands through, until
// the user unlocks it.
#pragma once

#include "model/base/command.h"

#include <atomic>

namespace client {

class Guard {
public:
    bool isLocked() const { return locked_; }
    void setLocked(bool locked) { locked_ = locked; }

    /// Fails, and says why, for anything that is not on the allow-list while the guard is locked.
    model::Result<> checkAllowed(const model::Command& command) const;

private:
    std::atomic<bool> locked_ = true;
};

/// Whether the command can block a server for long, so that its other clients must wait.
bool canStall(const model::Command& command);

} // namespace client
