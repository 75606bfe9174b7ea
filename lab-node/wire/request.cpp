#include "wire/request.h"

#include "wire/quoting.h"
#include "wire/reply_writer.h"
#include "wire/text.h"

namespace wire {
namespace {

// These three limits, and the texts of the protocol errors below, are those of Redis 7.0.
constexpr std::size_t maxLineBytes = std::size_t{64} << 10;
constexpr std::int64_t maxUnauthenticatedCount = 10;
constexpr std::size_t maxUnauthenticatedBulkBytes = std::size_t{16} << 10;
constexpr std::size_t incomplete = 0;

Failure protocolError(std::string_view cause) {
    return {concat("Protocol error: ", cause)};
}

/// Where the line that starts `text` ends, once both bytes of the line end are there.
std::optional<std::size_t> findLineEnd(std::string_view text) {
    // These lines hold a few digits, too few to repay a call to memchr.
    for (std::size_t index = 0; index + 1 < text.size(); ++index) {
        if (text[index] == '\r') {
            return index;
        }
    }
    return std::nullopt;
}

Result<std::size_t> awaitLine(std::string_view text, std::string_view what) {
    if (text.size() > maxLineBytes) {
        return protocolError(concat("too big ", what));
    }
    return incomplete;
}

} // namespace

Result<std::size_t> RequestParser::parse(std::string_view pending, bool authenticated) {
    if (pending.empty()) {
        return incomplete;
    }
    if (pending[0] != '*') {
        return parseInline(pending);
    }
    if (position_ == 0) {
        const auto end = findLineEnd(pending);
        if (!end) {
            return awaitLine(pending, "mbulk count string");
        }
        const auto count = parseInteger(pending.substr(1, *end - 1));
        if (!count || *count > maxArgumentCount) {
            return protocolError("invalid multibulk length");
        }
        if (!authenticated && *count > maxUnauthenticatedCount) {
            return protocolError("unauthenticated multibulk length");
        }
        argumentCount_ = static_cast<std::size_t>(std::max<std::int64_t>(*count, 0));
        position_ = *end + 2;
        extents_.clear();
    }
    return parseBulks(pending, authenticated);
}

Result<std::size_t> RequestParser::parseBulks(std::string_view pending, bool authenticated) {
    while (extents_.size() < argumentCount_) {
        const std::string_view rest = pending.substr(position_);
        const auto end = findLineEnd(rest);
        if (!end) {
            return awaitLine(rest, "bulk count string");
        }
        if (rest[0] != '$') {
            return protocolError(concat("expected '$', got '", rest[0], "'"));
        }
        const auto size = static_cast<std::size_t>(parseInteger(rest.substr(1, *end - 1)).value_or(-1));
        if (size > maxBulkBytes) {
            return protocolError("invalid bulk length");
        }
        if (!authenticated && size > maxUnauthenticatedBulkBytes) {
            return protocolError("unauthenticated bulk length");
        }
        if (rest.size() < *end + 2 + size + 2) {
            return incomplete;
        }
        extents_.push_back({position_ + *end + 2, size});
        position_ += *end + 2 + size + 2;
    }
    arguments_.clear();
    for (const Extent& extent : extents_) {
        arguments_.emplace_back(pending.data() + extent.offset, extent.size);
    }
    return std::exchange(position_, 0);
}

Result<std::size_t> RequestParser::parseInline(std::string_view pending) {
    const std::size_t end = pending.find('\n');
    if (end == std::string_view::npos) {
        return awaitLine(pending, "inline request");
    }
    auto words = splitWords(pending.substr(0, end));
    if (!words) {
        return protocolError("unbalanced quotes in request");
    }
    inlineWords_ = std::move(*words);
    arguments_.assign(inlineWords_.begin(), inlineWords_.end());
    return end + 1;
}

void appendRequest(std::string& out, Arguments arguments) {
    ReplyWriter(out).bulks(arguments);
}

} // namespace wire
