// A cluster client on hiredis alone, so that it shares no code with what is tested. It reaches only loopback.
#pragma once

#include "wire/slot.h"

#include <chrono>
#include <map>
#include <memory>
#include <string>

struct redisContext; // NOLINT(readability-identifier-naming): hiredis names it

namespace support {

/// A reply is its text or number, "" for nil, "-" and the error, or "-lost".
class ClusterClient {
public:
    using Words = std::vector<std::string>;

    explicit ClusterClient(std::uint16_t seed, std::chrono::milliseconds timeout = std::chrono::seconds(60))
        : timeout_(timeout), owners_(wire::slotCount, seed) {}

    /// Follows MOVED and ASK. The key is the second word.
    std::string ask(const Words& words);
    /// The same for many keys, pipelined.
    std::vector<std::string> askEach(const std::string& name, const std::vector<std::string>& keys);
    std::vector<std::string> askNode(std::uint16_t port, const std::vector<Words>& commands);

    /// The port of the node that gave the last reply to `ask`, or failed to.
    std::uint16_t lastPort() const { return lastPort_; }
    /// Sends later commands for the slots of `from`, which has stopped answering, to `to`.
    void reroute(std::uint16_t from, std::uint16_t to);

private:
    std::chrono::milliseconds timeout_;
    std::vector<std::uint16_t> owners_;
    std::uint16_t lastPort_ = 0;
    std::map<std::uint16_t, std::shared_ptr<redisContext>> connections_;
    /// A node that did not answer is not tried again before then.
    std::map<std::uint16_t, std::chrono::steady_clock::time_point> retryAt_;
};

} // namespace support
