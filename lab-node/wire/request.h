// Client requests: arrays of bulk strings, or inline lines as typed into telnet.
#pragma once

#include "wire/result.h"

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace wire {

using Arguments = std::span<const std::string_view>;

/// Redis's default proto-max-bulk-len.
inline constexpr std::size_t maxBulkBytes = std::size_t{512} << 20;
/// Bounds the memory that the argument list of one request takes.
inline constexpr std::int64_t maxArgumentCount = 10'000'000;

/// Finds requests in a stream without copying them. It remembers how far it got into an incomplete one, so a large
/// request that arrives in pieces is read once.
class RequestParser {
public:
    /// `pending` starts where the request starts. Returns the request's size in bytes, or 0 while it is incomplete. A
    /// failure is the protocol error that Redis reports, and the stream cannot be read past it. A client that is not
    /// `authenticated` may send only small requests, which are enough for AUTH and HELLO.
    Result<std::size_t> parse(std::string_view pending, bool authenticated = true);

    /// The last complete request, which may be empty. The views point into what `parse` was given.
    Arguments arguments() const { return arguments_; }

private:
    struct Extent {
        std::size_t offset;
        std::size_t size;
    };

    Result<std::size_t> parseInline(std::string_view pending);
    Result<std::size_t> parseBulks(std::string_view pending, bool authenticated);

    std::size_t position_ = 0;
    std::size_t argumentCount_ = 0;
    std::vector<Extent> extents_;
    std::vector<std::string> inlineWords_;
    std::vector<std::string_view> arguments_;
};

void appendRequest(std::string& out, Arguments arguments);

inline void appendRequest(std::string& out, std::initializer_list<std::string_view> arguments) {
    appendRequest(out, Arguments(arguments.begin(), arguments.size()));
}

} // namespace wire
