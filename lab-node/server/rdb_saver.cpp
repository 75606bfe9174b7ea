#include "server/rdb_saver.h"

#include "server/core.h"
#include "store/snapshot.h"
#include "wire/reply_writer.h"

namespace server {

using namespace std::chrono_literals;

void RdbSaver::save(Client* caller) {
    core_.effects.snapshot = store::saveSnapshot(core_.keyspace);
    changesBeingSaved_ = unsavedChanges_;
    if (caller != nullptr) {
        caller->blocked = true;
        callers_.push_back(caller->id);
    }
}

void RdbSaver::shutDown(Client* caller, std::optional<bool> savesFirst, bool forced) {
    exiting_ = true;
    forced_ = forced;
    if (core_.cluster) {
        core_.cluster->saveBeforeReply();
    }
    if (savesFirst.value_or(!core_.settings.savePoints.empty())) {
        save(caller);
    } else {
        exit();
    }
}

void RdbSaver::exit() {
    core_.log("Shutting down");
    core_.effects.exit = true;
}

void RdbSaver::written(const wire::Result<>& outcome) {
    if (outcome) {
        unsavedChanges_ -= std::exchange(changesBeingSaved_, 0);
        savedAt_ = core_.now;
        failedAt_ = wire::never;
        core_.log("Saved the keys to ", core_.settings.snapshotFile);
    } else {
        failedAt_ = core_.now;
        core_.log("Cannot save the keys", exiting_ && !forced_ ? ", so not shutting down: " : ": ",
                  outcome.failure().message);
    }
    if (exiting_ && (outcome || forced_)) {
        exit();
        return;
    }
    for (const ConnectionId id : std::exchange(callers_, {})) {
        if (Client* caller = core_.unblock(id)) {
            wire::ReplyWriter reply(caller->output);
            if (outcome) {
                reply.ok();
            } else if (exiting_) {
                reply.error("ERR Errors trying to SHUTDOWN. Check logs.");
            } else {
                reply.error("ERR " + outcome.failure().message);
            }
        }
    }
    exiting_ = false;
}

void RdbSaver::tick() {
    const auto isReached = [this](const SavePoint& point) {
        return unsavedChanges_ >= point.changeCount && core_.now - savedAt_ >= point.period;
    };
    // After a failed save, the save points wait 5 s, as in Redis (CONFIG_BGSAVE_RETRY_DELAY).
    if (std::exchange(saveScheduled_, false) ||
        (core_.now - failedAt_ > 5s && std::ranges::any_of(core_.settings.savePoints, isReached))) {
        save(nullptr);
    }
}

} // namespace server
