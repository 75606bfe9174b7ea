// A node's reply to a command, or the reason why none came (`Kind::Lost`), with helpers for redirects and display.
#pragma once

#include "model/base/command.h"
#include "model/base/endpoint.h"
#include "model/base/note.h"

namespace model {

struct Reply {
    enum class Kind { Nil, Status, Error, Integer, Text, Array, Lost };

    Kind kind = Kind::Nil;
    std::int64_t integer = 0;
    std::string text{}; // for Lost, the reason
    std::vector<Reply> items{};
    Note cause{}; // for Lost, what `text` was made from

    static Reply lost(const Note& why) { return {.kind = Kind::Lost, .text = why.text().toStdString(), .cause = why}; }
    bool failed() const { return kind == Kind::Error || kind == Kind::Lost; }
    /// An error's first word, such as MOVED; otherwise "".
    std::string_view errorCode() const;
    /// Whether the command failed with a message that contains this text.
    bool says(std::string_view words) const { return failed() && text.find(words) != std::string::npos; }
    /// In a flat array of names and values, the value that follows `name`, or a Nil if there is none.
    const Reply& field(std::string_view name) const;
};
using Replies = std::vector<Reply>;

struct Redirect {
    bool once = false; // true for ASK, which holds for one command only; false for MOVED
    wire::Slot slot;
    Endpoint to;
};

std::optional<Redirect> redirectIn(const Reply& reply, const Endpoint& replier);

/// One command and its answer.
struct Exchange {
    Endpoint endpoint;
    Command command;
    Reply reply;
    /// The server's name in a lesson. Such a server may be outside the cluster.
    QString serverName{};
};
using Exchanges = std::vector<Exchange>;

/// The reply, with any password that CONFIG GET gave masked.
Reply withoutSecrets(const Exchange& exchange);

/// Formats the reply as redis-cli does, cut to a few hundred lines.
QString displayReply(const Reply& reply);
/// The same text as a note, up to this length, for a failed reply that is to be kept or saved.
Note noteOf(const Reply& reply, qsizetype maxLength = std::numeric_limits<qsizetype>::max());

} // namespace model
