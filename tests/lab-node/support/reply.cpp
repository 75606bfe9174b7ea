#include "support/reply.h"

#include "wire/quoting.h"

#include <memory>

namespace support {

Reply Reply::from(const redisReply* reply) {
    if (reply == nullptr) {
        return {};
    }
    // In the order of hiredis's REDIS_REPLY_ constants.
    Reply result{"!$*:_+-" [reply->type], {}, {}};
    if (result.type == ':') {
        result.text = std::to_string(reply->integer);
    } else if (reply->str != nullptr) {
        result.text.assign(reply->str, reply->len);
    }
    for (std::size_t index = 0; index < reply->elements; ++index) {
        result.elements.push_back(from(reply->element[index]));
    }
    return result;
}

QString Reply::show() const {
    const QString shown = QString::fromLatin1(text.data(), std::ssize(text));
    QStringList parts;
    for (const Reply& element : elements) {
        parts << element.show();
    }
    switch (type) {
    case '!':
        return "none";
    case '_':
        return "nil";
    case '$':
        return '"' + shown + '"';
    case '*':
        return '[' + parts.join(", ") + ']';
    default:
        return type + shown;
    }
}

QString Reply::field(const QString& name) const {
    return QString::fromStdString("\n" + text).section('\n' + name + ':', 1).section('\r', 0, 0);
}

Words words(const QString& line) {
    return *wire::splitWords(line.toStdString());
}

QString slotsCommand(std::size_t index, std::size_t primaryCount) {
    return QString("CLUSTER ADDSLOTSRANGE %1 %2")
        .arg(16384 * index / primaryCount)
        .arg(16384 * (index + 1) / primaryCount - 1);
}

std::string encode(const Words& command) {
    std::string bytes = '*' + std::to_string(command.size()) + "\r\n";
    for (const std::string& word : command) {
        bytes += '$' + std::to_string(word.size()) + "\r\n" + word + "\r\n";
    }
    return bytes;
}

std::vector<Reply> takeReplies(std::string& bytes) {
    const std::unique_ptr<redisReader, decltype(&redisReaderFree)> reader(redisReaderCreate(), redisReaderFree);
    redisReaderFeed(reader.get(), bytes.data(), bytes.size());
    bytes.clear();
    std::vector<Reply> replies;
    for (void* next = nullptr; redisReaderGetReply(reader.get(), &next) == REDIS_OK && next != nullptr;) {
        replies.push_back(Reply::from(static_cast<redisReply*>(next)));
        freeReplyObject(next);
    }
    return replies;
}

} // namespace support
