// Whether a target can take more keys: it has room for them, it has evicted none, and its replicas are keeping up.
#pragma once

#include "jobs/migration/context.h"

namespace jobs {

/// What a node with that much memory in use can take before it evicts or refuses, less a margin for its clients.
std::uint64_t roomUnder(std::uint64_t maxMemoryBytes, std::uint64_t usedBytes);
QString describeLackOfRoom(const model::Member& target, std::uint64_t neededBytes, std::uint64_t roomBytes);

class TargetCapacity {
public:
    TargetCapacity(MigrationContext& context, const model::Member& target);

    /// Reads the target's figures anew. Fails if it has evicted a key since the first reading.
    model::Result<> refresh();
    /// None without a known limit.
    std::optional<std::uint64_t> roomBytes() const { return roomBytes_; }
    model::Result<> admit(std::uint64_t bytes) const;

    /// MIGRATE deletes the source's copy, so it must not run ahead of the target's replicas. This waits until one of
    /// them has all that the target had at the last reading.
    model::Result<> awaitReplicas();
    /// The same before more slots are begun. It fails if the replicas all have: only what is open should still be
    /// moved.
    model::Result<> awaitReplicasForMore();

private:
    bool hasCurrentReplica();

    MigrationContext& context_;
    model::Member target_;
    std::vector<model::Member> replicas_;
    model::Time readAt_{};
    bool hasLostReplicas_ = false;
    std::optional<std::uint64_t> roomBytes_;
    std::optional<std::uint64_t> evictedAtFirst_;
    std::optional<std::uint64_t> offset_;
};

} // namespace jobs
