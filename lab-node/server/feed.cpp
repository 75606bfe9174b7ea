#include "server/feed.h"

#include "server/core.h"
#include "store/snapshot.h"
#include "wire/reply_writer.h"

namespace server {

std::size_t Feed::countAcknowledging(std::int64_t offset) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        replicas_, [offset](const auto& item) { return item.second.online && item.second.acknowledged >= offset; }));
}

bool Feed::hasEnoughReplicas() const {
    const Settings& settings = core_.settings;
    if (settings.minReplicasToWrite == 0 || settings.maxReplicaLag.count() == 0) {
        return true;
    }
    const auto isGood = [&](const auto& item) {
        return item.second.online &&
               wire::wholeSeconds(core_.now - item.second.heardAt) <= settings.maxReplicaLag.count();
    };
    return std::cmp_greater_equal(std::ranges::count_if(replicas_, isGood), settings.minReplicasToWrite);
}

void Feed::append(wire::Arguments command) {
    if (transaction_ == Wrapping::Wanted) {
        transaction_ = Wrapping::Open;
        append({"MULTI"});
    }
    if (core_.aof.isRecording()) {
        core_.aof.append(command);
    }
    stream(command);
}

void Feed::stream(wire::Arguments command) {
    if (!core_.history.recording || core_.isReplica()) {
        return;
    }
    const std::size_t before = unsent_.size();
    wire::appendRequest(unsent_, command);
    core_.history.offset += static_cast<std::int64_t>(unsent_.size() - before);
}

void Feed::endTransaction() {
    if (std::exchange(transaction_, Wrapping::None) == Wrapping::Open) {
        append({"EXEC"});
    }
}

void Feed::attach(Client& client) {
    // Writes that are not sent yet are in the snapshot, so they must not reach the newcomer as well.
    flush();
    const std::string snapshot = store::saveSnapshot(core_.keyspace);
    client.output +=
        wire::concat("+FULLRESYNC ", core_.history.id, " ", core_.history.offset, "\r\n$", snapshot.size(), "\r\n");
    core_.send(client.id, std::exchange(client.output, {}) + snapshot);
    client.role = Client::Role::Replica;
    if (replicas_.empty()) {
        pingedAt_ = core_.now;
    }
    replicas_[client.id] = {client.address, false, 0, core_.now};
    core_.history.recording = true;
    ++core_.statistics.fullSyncs;
    core_.log("Sending replica ", client.address.text(), " a snapshot of ", core_.keyspace.size(), " keys in ",
              snapshot.size(), " bytes");
}

void Feed::acknowledge(const Client& client, std::int64_t offset) {
    const auto found = replicas_.find(client.id);
    if (found == replicas_.end()) {
        return;
    }
    Replica& replica = found->second;
    if (!std::exchange(replica.online, true)) {
        core_.log("Replica ", replica.address.text(), " is in sync");
    }
    replica.acknowledged = std::max(replica.acknowledged, offset);
    replica.heardAt = core_.now;
    releaseWaiters();
}

void Feed::forget(ConnectionId client) {
    waiters_.erase(client);
    if (const auto lost = replicas_.extract(client)) {
        core_.log("Lost replica ", lost.mapped().address.text());
    }
}

void Feed::stop() {
    flush();
    for (const auto& [id, replica] : std::exchange(replicas_, {})) {
        core_.drop(id);
    }
    for (const auto& [id, waiter] : std::exchange(waiters_, {})) {
        wire::ReplyWriter(core_.unblock(id)->output)
            .error("UNBLOCKED force unblock from blocking operation, instance state changed (master -> replica?)");
        core_.drop(id);
    }
}

void Feed::wait(Client& client, std::int64_t wanted, std::optional<wire::Time> deadline) {
    client.blocked = true;
    waiters_[client.id] = {client.seenOffset, wanted, deadline};
    wantsAcknowledgements_ = true;
}

void Feed::releaseWaiters() {
    std::erase_if(waiters_, [this](const auto& item) {
        const auto& [id, waiter] = item;
        const std::size_t count = countAcknowledging(waiter.offset);
        const bool done =
            std::cmp_greater_equal(count, waiter.wanted) || (waiter.deadline && core_.now >= *waiter.deadline);
        if (done) {
            wire::ReplyWriter(core_.unblock(id)->output).integer(count);
        }
        return done;
    });
}

void Feed::tick() {
    releaseWaiters();
    for (const auto& [id, replica] : replicas_) {
        if (core_.now - replica.heardAt > core_.settings.replicationTimeout) {
            core_.drop(id);
        }
    }
    if (!replicas_.empty() && core_.now - pingedAt_ >= core_.settings.replicaPingPeriod && !core_.writesArePaused()) {
        pingedAt_ = core_.now;
        stream(std::to_array<std::string_view>({"PING"}));
    }
}

void Feed::flush() {
    if (wantsAcknowledgements_ && !core_.writesArePaused()) {
        wantsAcknowledgements_ = false;
        stream(std::to_array<std::string_view>({"REPLCONF", "GETACK", "*"}));
    }
    if (!unsent_.empty()) {
        for (const auto& [id, replica] : replicas_) {
            core_.send(id, unsent_);
        }
        recycle(unsent_);
    }
}

} // namespace server
