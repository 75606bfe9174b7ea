#include "server/migrations.h"

#include "server/core.h"
#include "wire/reply_writer.h"

namespace server {

using namespace std::chrono_literals;

void Migrations::start(Job job) {
    const auto cached =
        std::ranges::find_if(cachedConnections_, [&job](const auto& item) { return item.second.target == job.target; });
    const bool reuses = cached != cachedConnections_.end();
    const ConnectionId connection = reuses ? cached->first : core_.connectTo(job.target);
    keysInFlight_.insert(job.keys.begin(), job.keys.end());
    Transfer& transfer = transfers_[connection];
    transfer.job = std::move(job);
    transfer.progressAt = core_.now;
    if (reuses) {
        cachedConnections_.erase(cached);
        connected(connection);
    }
}

void Migrations::connected(ConnectionId connection) {
    Transfer& transfer = transfers_.at(connection);
    transfer.connected = true;
    core_.send(connection, std::move(transfer.job.requests));
}

void Migrations::readReply(Transfer& transfer, std::string_view line) {
    const std::size_t position = transfer.replyCount++;
    const bool isPreamble = position < transfer.job.preambleCount;
    if (!line.starts_with('+')) {
        transfer.preambleFailed |= isPreamble;
        if (!transfer.error) {
            transfer.error =
                wire::concat("ERR Target instance replied with error: ", line.substr(line.empty() ? 0 : 1));
        }
    } else if (!isPreamble && !transfer.preambleFailed) {
        transfer.restored.push_back(position - transfer.job.preambleCount);
    }
}

void Migrations::received(ConnectionId connection, std::string_view bytes) {
    // Every expected reply is one short line, so this bounds what a faulty target can make the node buffer.
    constexpr std::size_t maxReplyBytes = 4096;
    if (cachedConnections_.contains(connection)) {
        closed(connection);
        return;
    }
    Transfer& transfer = transfers_.at(connection);
    const std::size_t expected = transfer.job.preambleCount + transfer.job.keys.size();
    transfer.progressAt = core_.now;
    std::string_view rest = transfer.input.append(bytes);
    for (auto end = rest.find("\r\n"); end != std::string_view::npos && transfer.replyCount < expected;
         end = rest.find("\r\n")) {
        readReply(transfer, rest.substr(0, end));
        rest.remove_prefix(end + 2);
    }
    transfer.input.erase(0, transfer.input.size() - rest.size());
    if (transfer.replyCount == expected || transfer.input.size() > maxReplyBytes) {
        finish(connection);
    }
}

void Migrations::closed(ConnectionId connection) {
    if (cachedConnections_.erase(connection) > 0) {
        core_.close(connection);
    } else {
        finish(connection);
    }
}

void Migrations::finish(ConnectionId connection) {
    Transfer transfer = std::move(transfers_.extract(connection).mapped());
    const Job& job = transfer.job;
    const bool answered = transfer.replyCount == job.preambleCount + job.keys.size();
    if (answered && transfer.input.empty() && !job.altersConnection) {
        cachedConnections_[connection] = {job.target, core_.now};
    } else {
        core_.close(connection);
    }
    if (!answered && !transfer.error) {
        transfer.error =
            wire::concat("IOERR error or timeout ", transfer.connected ? "reading" : "writing", " to target instance");
    }
    // Once a failover has begun, this node must not write, so the keys stay on both sides.
    if (core_.isReplica() || core_.writesArePaused()) {
        transfer.error =
            transfer.error.value_or("ERR A failover began during the migration; the keys were only copied");
    } else if (!job.keepsKeys) {
        for (const std::size_t position : transfer.restored) {
            if (store::Entry* entry = core_.keyspace.keys(job.slot).find(job.keys[position])) {
                core_.deleteAndPropagate(job.slot, *entry);
            }
        }
    }
    for (const std::string& key : job.keys) {
        keysInFlight_.erase(keysInFlight_.find(key));
    }
    if (Client* caller = core_.unblock(job.caller)) {
        caller->waitOffset = core_.replication.offset;
        wire::ReplyWriter reply(caller->output);
        if (transfer.error) {
            reply.error(*transfer.error);
        } else {
            reply.ok();
        }
    }
}

void Migrations::tick() {
    std::vector<ConnectionId> overdue;
    for (const auto& [connection, transfer] : transfers_) {
        if (core_.now - transfer.progressAt > transfer.job.timeout) {
            overdue.push_back(connection);
        }
    }
    for (const auto& [connection, cached] : cachedConnections_) {
        // Redis also closes a cached connection after 10 s (MIGRATE_SOCKET_CACHE_TTL).
        if (core_.now - cached.since > 10s) {
            overdue.push_back(connection);
        }
    }
    for (const ConnectionId connection : overdue) {
        closed(connection);
    }
}

} // namespace server
