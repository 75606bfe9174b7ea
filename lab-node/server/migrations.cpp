#include "server/migrations.h"

#include "server/core.h"
#include "wire/reply_writer.h"

namespace server {

using namespace std::chrono_literals;

void Migrations::start(Order order) {
    const auto spare =
        std::ranges::find_if(spare_, [&order](const auto& item) { return item.second.target == order.target; });
    const bool reuses = spare != spare_.end();
    const ConnectionId connection = reuses ? spare->first : core_.dial(order.target);
    keysInFlight_.insert(order.keys.begin(), order.keys.end());
    Transfer& transfer = transfers_[connection];
    transfer.order = std::move(order);
    transfer.progressAt = core_.now;
    if (reuses) {
        spare_.erase(spare);
        connected(connection);
    }
}

void Migrations::connected(ConnectionId connection) {
    Transfer& transfer = transfers_.at(connection);
    transfer.connected = true;
    core_.send(connection, std::move(transfer.order.requests));
}

void Migrations::readReply(Transfer& transfer, std::string_view line) {
    const std::size_t position = transfer.replyCount++;
    const bool isPreamble = position < transfer.order.preambleCount;
    if (!line.starts_with('+')) {
        transfer.preambleFailed |= isPreamble;
        if (!transfer.error) {
            transfer.error =
                wire::concat("ERR Target instance replied with error: ", line.substr(line.empty() ? 0 : 1));
        }
    } else if (!isPreamble && !transfer.preambleFailed) {
        transfer.restored.push_back(position - transfer.order.preambleCount);
    }
}

void Migrations::received(ConnectionId connection, std::string_view bytes) {
    constexpr std::size_t longestReply = 4096;
    if (spare_.contains(connection)) {
        closed(connection);
        return;
    }
    Transfer& transfer = transfers_.at(connection);
    const std::size_t expected = transfer.order.preambleCount + transfer.order.keys.size();
    transfer.progressAt = core_.now;
    std::string_view rest = transfer.input.append(bytes);
    for (auto end = rest.find("\r\n"); end != std::string_view::npos && transfer.replyCount < expected;
         end = rest.find("\r\n")) {
        readReply(transfer, rest.substr(0, end));
        rest.remove_prefix(end + 2);
    }
    transfer.input.erase(0, transfer.input.size() - rest.size());
    if (transfer.replyCount == expected || transfer.input.size() > longestReply) {
        finish(connection);
    }
}

void Migrations::closed(ConnectionId connection) {
    if (spare_.erase(connection) > 0) {
        core_.close(connection);
    } else {
        finish(connection);
    }
}

void Migrations::finish(ConnectionId connection) {
    Transfer transfer = std::move(transfers_.extract(connection).mapped());
    const Order& order = transfer.order;
    const bool answered = transfer.replyCount == order.preambleCount + order.keys.size();
    if (answered && transfer.input.empty() && !order.altersConnection) {
        spare_[connection] = {order.target, core_.now};
    } else {
        core_.close(connection);
    }
    if (!answered && !transfer.error) {
        transfer.error =
            wire::concat("IOERR error or timeout ", transfer.connected ? "reading" : "writing", " to target instance");
    }
    // Once a failover has begun, the keys are the next primary's to keep or delete.
    if (core_.isReplica() || core_.writesArePaused()) {
        transfer.error =
            transfer.error.value_or("ERR A failover began during the migration; the keys were only copied");
    } else if (!order.keepsKeys) {
        for (const std::size_t position : transfer.restored) {
            if (store::Entry* entry = core_.keyspace.keys(order.slot).find(order.keys[position])) {
                core_.deleteEverywhere(order.slot, *entry);
            }
        }
    }
    for (const std::string& key : order.keys) {
        keysInFlight_.erase(keysInFlight_.find(key));
    }
    if (Client* caller = core_.unblock(order.caller)) {
        caller->seenOffset = core_.history.offset;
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
        if (core_.now - transfer.progressAt > transfer.order.timeout) {
            overdue.push_back(connection);
        }
    }
    for (const auto& [connection, spare] : spare_) {
        if (core_.now - spare.since > 10s) {
            overdue.push_back(connection);
        }
    }
    for (const ConnectionId connection : overdue) {
        closed(connection);
    }
}

} // namespace server
