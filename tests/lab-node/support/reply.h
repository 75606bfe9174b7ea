// A server's reply as hiredis reads it, so that the node's own codecs are never the judge.
#pragma once

#include <QString>
#include <QStringList>

#include <hiredis/hiredis.h>

#include <string>
#include <vector>

namespace support {

using Words = std::vector<std::string>;

struct Reply {
    char type = '!'; // as in RESP, with '_' for null and '!' for no reply at all
    std::string text;
    std::vector<Reply> elements;

    static Reply from(const redisReply* reply);

    /// `+OK`, `-ERR why`, `:1`, `"bulk"`, `nil` or `[a, b]`, and `none` if there was no reply.
    QString show() const;
    /// The value of a `name:value` line in the text.
    QString field(const QString& name) const;
};

/// Splits a command as redis-cli does.
Words words(const QString& line);
/// The command that gives one of `primaryCount` primaries its even share of the slots.
QString slotsCommand(std::size_t index, std::size_t primaryCount);
std::string encode(const Words& command);
/// Empties `bytes`, which must hold whole replies.
std::vector<Reply> takeReplies(std::string& bytes);

} // namespace support
