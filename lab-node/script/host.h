// What a running script needs from the node, and what its libraries remember while it runs.
#pragma once

#include "wire/reply_writer.h"
#include "wire/request.h"

#include <chrono>
#include <optional>

namespace script {

class Host {
public:
    struct Outcome {
        std::string_view reply;     // in RESP, and valid until the next call
        std::size_t addedBytes = 0; // how much the data grew, which is charged to the script's budget
    };

    virtual ~Host() = default;

    /// Runs a command, or refuses it with an error reply.
    virtual Outcome call(wire::Arguments command, wire::Protocol protocol) = 0;
    virtual void log(std::string_view line) = 0;
    /// A number drawn from the node's seeded generator.
    virtual std::uint64_t random() = 0;
    virtual std::chrono::nanoseconds readStopwatch() = 0;
};

struct RunState {
    Host* host = nullptr;
    wire::Protocol protocol = wire::Protocol::Resp2; // as `redis.setresp` chose
    std::optional<std::uint64_t> randomState;
    std::vector<std::string_view> command; // reused, to save an allocation on each call
};

} // namespace script
