#include "support/cluster_client.h"

#include <hiredis/hiredis.h>
#include <sys/time.h>

#include <algorithm>
#include <csignal>

namespace support {
namespace {

std::uint16_t portIn(const std::string& redirect) {
    return static_cast<std::uint16_t>(std::stoi(redirect.substr(redirect.rfind(':') + 1)));
}

std::string nextReply(redisContext* connection) {
    void* raw = nullptr;
    redisGetReply(connection, &raw);
    const std::shared_ptr<redisReply> reply(static_cast<redisReply*>(raw), freeReplyObject);
    if (!reply) {
        return "-lost";
    }
    if (reply->type == REDIS_REPLY_INTEGER) {
        return std::to_string(reply->integer);
    }
    return (reply->type == REDIS_REPLY_ERROR ? "-" : "") + (reply->str ? std::string(reply->str, reply->len) : "");
}

} // namespace

std::vector<std::string> ClusterClient::askNode(std::uint16_t port, const std::vector<Words>& commands) {
    std::vector<std::string> replies(commands.size(), "-lost");
    std::shared_ptr<redisContext>& connection = connections_[port];
    if (!connection) {
        if (std::chrono::steady_clock::now() < retryAt_[port]) {
            return replies;
        }
        std::signal(SIGPIPE, SIG_IGN);
        const timeval limit{timeout_.count() / 1000, timeout_.count() % 1000 * 1000};
        connection.reset(redisConnectWithTimeout("127.0.0.1", port, limit), redisFree);
        if (connection->err == 0) {
            redisSetTimeout(connection.get(), limit);
        }
    }
    for (const Words& command : commands) {
        std::vector<const char*> words;
        std::vector<std::size_t> lengths;
        for (const std::string& word : command) {
            words.push_back(word.data());
            lengths.push_back(word.size());
        }
        redisAppendCommandArgv(connection.get(), static_cast<int>(words.size()), words.data(), lengths.data());
    }
    for (std::size_t index = 0; index < replies.size() && connection->err == 0; ++index) {
        replies[index] = nextReply(connection.get());
    }
    if (connection->err != 0) {
        connection.reset();
        retryAt_[port] = std::chrono::steady_clock::now() + std::min(timeout_, std::chrono::milliseconds(1000));
    }
    return replies;
}

std::string ClusterClient::ask(const Words& words) {
    std::uint16_t& owner = owners_[wire::slotOf(words[1]).index()];
    std::string reply = askNode(lastPort_ = owner, {words}).back();
    for (int hops = 0; hops < 8 && (reply.starts_with("-MOVED") || reply.starts_with("-ASK")); ++hops) {
        lastPort_ = portIn(reply);
        if (reply.starts_with("-ASK")) {
            reply = askNode(lastPort_, {{"ASKING"}, words}).back();
        } else {
            reply = askNode(owner = lastPort_, {words}).back();
        }
    }
    return reply;
}

std::vector<std::string> ClusterClient::askEach(const std::string& name, const std::vector<std::string>& keys) {
    std::vector<std::string> replies(keys.size(), "-MOVED");
    for (int pass = 0; pass < 3; ++pass) {
        std::map<std::uint16_t, std::pair<std::vector<std::size_t>, std::vector<Words>>> byNode;
        for (std::size_t index = 0; index < keys.size(); ++index) {
            if (replies[index].starts_with("-MOVED")) {
                auto& [indexes, commands] = byNode[owners_[wire::slotOf(keys[index]).index()]];
                indexes.push_back(index);
                commands.push_back({name, keys[index]});
            }
        }
        for (const auto& [port, batch] : byNode) {
            for (auto index = batch.first.begin(); std::string& reply : askNode(port, batch.second)) {
                if (reply.starts_with("-MOVED")) {
                    owners_[wire::slotOf(keys[*index]).index()] = portIn(reply);
                }
                replies[*index++] = std::move(reply);
            }
        }
    }
    for (std::size_t index = 0; index < keys.size(); ++index) {
        replies[index] = replies[index].starts_with("-ASK") ? ask({name, keys[index]}) : replies[index];
    }
    return replies;
}

void ClusterClient::reroute(std::uint16_t from, std::uint16_t to) {
    std::ranges::replace(owners_, from, to);
}

} // namespace support
