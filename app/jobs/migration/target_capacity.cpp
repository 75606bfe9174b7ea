#include "jobs/migration/target_capacity.h"

#include "client/info.h"

namespace jobs {

using namespace std::chrono_literals;
using model::Clock;
using model::Result;

std::uint64_t roomUnder(std::uint64_t maxMemoryBytes, std::uint64_t usedBytes) {
    const std::uint64_t marginBytes = std::max<std::uint64_t>(maxMemoryBytes / 50, 256 << 10);
    return maxMemoryBytes - std::min(maxMemoryBytes, usedBytes + marginBytes);
}

QString describeLackOfRoom(const model::Member& target, std::uint64_t neededBytes, std::uint64_t roomBytes) {
    return Tr::tr("%1 lacks room: it would need ≈ %2 more memory, and has %3 left under its maxmemory. Raise that, or "
                  "plan for another target.")
        .arg(target.label(), model::formatBytes(neededBytes), model::formatBytes(roomBytes));
}

TargetCapacity::TargetCapacity(MigrationContext& context, const model::Member& target)
    : context_(context), target_(target) {
    std::ranges::copy_if(context.snapshot.nodes, std::back_inserter(replicas_),
                         [&](const model::Node& node) { return node.primary == target.id && node.answers(); });
}

Result<> TargetCapacity::refresh() {
    // With neither a limit nor a replica, all that can be news is that it has been given a limit.
    if (!roomBytes_ && replicas_.empty() && Clock::now() - readAt_ < 20ms) {
        return {};
    }
    readAt_ = Clock::now();
    const model::Commands questions{{"INFO", "memory"}, {"INFO", "stats"}, {"INFO", "replication"}};
    const model::Replies replies = context_.querySession->askMany(target_.endpoint, questions);
    if (replies.back().kind == model::Reply::Kind::Lost) {
        return refusal(target_.name, questions.back(), replies.back());
    }
    const client::Info memory(replies[0]);
    const std::uint64_t limit = memory.number("maxmemory").value_or(0);
    const std::uint64_t used = memory.number("used_memory").value_or(0);
    const std::uint64_t uncounted = std::min(used, memory.number("mem_not_counted_for_evict").value_or(0));
    roomBytes_ = limit > 0 ? std::optional(roomUnder(limit, used - uncounted)) : std::nullopt;
    offset_ = client::Info(replies[2]).number("master_repl_offset");
    const auto evicted = client::Info(replies[1]).number("evicted_keys");
    evictedAtFirst_ = evictedAtFirst_ ? evictedAtFirst_ : evicted;
    if (evicted > evictedAtFirst_) {
        return model::fail(Tr::tr("%1 has evicted %2 since the move began, so no more were sent. Raise its maxmemory.")
                               .arg(target_.label(), model::countKeys(*evicted - *evictedAtFirst_)));
    }
    return {};
}

Result<> TargetCapacity::admit(std::uint64_t bytes) const {
    return roomBytes_ && bytes > *roomBytes_ ? model::fail(describeLackOfRoom(target_, bytes, *roomBytes_))
                                             : Result<>();
}

bool TargetCapacity::hasCurrentReplica() {
    Orders questions;
    for (const model::Member& replica : replicas_) {
        questions[replica.endpoint] = {{"INFO", "replication"}};
    }
    return std::ranges::any_of(context_.probeSession->askEach(std::move(questions)), [this](const auto& answer) {
        const client::Info info(answer.second.front());
        return info.text("master_link_status") == "up" && info.number("slave_repl_offset") >= offset_;
    });
}

Result<> TargetCapacity::awaitReplicas() {
    constexpr auto patience = 120s;
    const model::Time began = Clock::now();
    while (offset_ && !replicas_.empty() && !hasCurrentReplica()) {
        const Clock::duration waited = Clock::now() - began;
        rest(std::clamp<Clock::duration>(waited / 4, 200us, 200ms));
        if (waited < 300ms) {
            continue;
        }
        context_.sayWaiting(Tr::tr("the replica %1 to catch up").arg(replicas_.front().name));
        context_.look();
        const model::Node* target = context_.snapshot.find(target_.id);
        if (!target || !target->answers() || !target->isPrimary() || target->isFailed()) {
            return model::fail(Tr::tr("%1 is no longer a working primary").arg(target_.name));
        }
        std::erase_if(replicas_, [this](const model::Member& replica) {
            const model::Node* now = context_.snapshot.find(replica.id);
            return !now || now->primary != target_.id || (now->isFailed() && !now->answers());
        });
        hasLostReplicas_ = replicas_.empty();
        if (context_.control.stop.stop_requested() && context_.progress.openSlots.empty()) {
            return cancelled();
        }
        if (waited > patience || (context_.control.stop.stop_requested() && waited > 5s)) {
            return model::fail(Tr::tr("No replica of %1 has caught up in %2, so no more keys were sent.")
                                   .arg(target_.label(), model::formatSeconds(waited)));
        }
    }
    context_.sayWaiting({});
    return {};
}

Result<> TargetCapacity::awaitReplicasForMore() {
    const Result<> awaited = awaitReplicas();
    return awaited && hasLostReplicas_
               ? model::fail(Tr::tr("The replica of %1 has failed or left it, so no more slots were begun.")
                                 .arg(target_.label()))
               : awaited;
}

} // namespace jobs
