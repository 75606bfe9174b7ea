// Keeps a connection to a cluster that we did not start read-only, until the user unlocks it.
#pragma once

#include "model/base/command.h"

#include <atomic>

namespace client {

class Guard {
public:
    bool isLocked() const { return locked_; }
    void setLocked(bool locked) { locked_ = locked; }

    /// Fails, and says why, for anything that is not on the allow-list while the guard is locked.
    model::Result<> vet(const model::Command& command) const;

private:
    std::atomic<bool> locked_ = true;
};

/// Whether the command can keep a server from its other clients for long.
bool canStall(const model::Command& command);

} // namespace client
