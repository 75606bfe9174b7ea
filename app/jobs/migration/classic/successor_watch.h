// Redis does not tell a replica which slots its primary is migrating. If the replica takes over, it answers as if the
// keys that have moved did not exist, and clients create them anew. This watches the source's replicas, and marks the
// open slots on the one that takes over as soon as it can.
#pragma once

#include "jobs/migration/context.h"

#include <list>
#include <thread>

namespace jobs {

class SuccessorWatch {
public:
    /// For the context's present source and target.
    explicit SuccessorWatch(MigrationContext& context);

    /// The target must be importing them.
    void setOpenSlots(std::vector<model::Slot> slots);
    /// Sends the marks to every replica without asking first. One that is still a replica refuses them.
    void markAtOnce();

    bool hasMarked() const { return hasMarked_; }

private:
    struct Watched {
        model::Member replica;
        std::unique_ptr<client::Session> session;
        std::jthread thread{};
    };

    void watch(const Watched& watched, const std::stop_token& stop);
    model::Commands marksFor(const model::Member& replica);
    void noteReplies(const model::Replies& replies);

    Journal& journal_;
    model::NodeId source_;
    model::NodeId target_;
    std::mutex mutex_;
    std::vector<model::Slot> openSlots_;
    std::atomic<bool> hasMarked_ = false;
    std::list<Watched> watched_;
};

} // namespace jobs
