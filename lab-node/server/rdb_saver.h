// Decides when the keys are written to the RDB file: on SAVE or BGSAVE, at a save point, and before the node exits.
#pragma once

#include "server/client.h"

namespace server {

struct Core;

class RdbSaver {
public:
    RdbSaver(Core& core, wire::Time now) : core_(core), savedAt_(now) {}

    std::uint64_t unsavedChanges() const { return unsavedChanges_; }
    wire::Time savedAt() const { return savedAt_; }
    bool lastSaveFailed() const { return failedAt_ != wire::never; }
    /// While true, no command may run: its write would be acknowledged and then lost.
    bool isExiting() const { return exiting_; }

    void recordChange() { ++unsavedChanges_; }
    /// `caller`, which may be null, is blocked until the outcome is known.
    void save(Client* caller);
    /// Saves at the next tick, which cannot be in the middle of a transaction.
    void saveSoon() { saveScheduled_ = true; }
    /// If `savesFirst` is empty, the node saves when it has save points. A failed save cancels the exit unless
    /// `forced`.
    void shutDown(Client* caller, std::optional<bool> savesFirst, bool forced);
    void written(const wire::Result<>& outcome);
    void tick();

private:
    void exit();

    Core& core_;
    std::uint64_t unsavedChanges_ = 0;
    std::uint64_t changesBeingSaved_ = 0;
    wire::Time savedAt_;
    wire::Time failedAt_;
    std::vector<ConnectionId> callers_;
    bool saveScheduled_ = false;
    bool exiting_ = false;
    bool forced_ = false;
};

} // namespace server
