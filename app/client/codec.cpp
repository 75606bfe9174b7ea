#include "client/codec.h"

#include <hiredis/hiredis.h>

#include <algorithm>

namespace client {
namespace {

using model::Reply;

/// Hands hiredis a place for the next value. A parent grows only once its last child is complete, so the
/// addresses that hiredis holds stay good.
void* place(const redisReadTask* task, Reply reply) {
    if (!task->parent) {
        return new Reply(std::move(reply));
    }
    return &static_cast<Reply*>(task->parent->obj)->items.emplace_back(std::move(reply));
}

void* makeText(const redisReadTask* task, char* text, std::size_t length) {
    const Reply::Kind kind = task->type == REDIS_REPLY_ERROR    ? Reply::Kind::Error
                             : task->type == REDIS_REPLY_STATUS ? Reply::Kind::Status
                                                                : Reply::Kind::Text;
    return place(task, {.kind = kind, .text = std::string(text, length)});
}

void* makeArray(const redisReadTask* task, int claimedLength) {
    // A length is only a claim until the items arrive.
    constexpr int mostReserved = 64;
    Reply array{.kind = Reply::Kind::Array};
    array.items.reserve(static_cast<std::size_t>(std::clamp(claimedLength, 0, mostReserved)));
    return place(task, std::move(array));
}

redisReplyObjectFunctions builders{
    .createString = makeText,
    .createArray = makeArray,
    .createInteger = [](const redisReadTask* task,
                        long long value) { return place(task, {.kind = Reply::Kind::Integer, .integer = value}); },
    .createNil = [](const redisReadTask* task) { return place(task, {}); },
    .freeObject = [](void* reply) { delete static_cast<Reply*>(reply); },
};

} // namespace

QByteArray encode(const model::Commands& commands) {
    QByteArray bytes;
    std::vector<const char*> words;
    std::vector<std::size_t> lengths;
    for (const model::Command& command : commands) {
        words.clear();
        lengths.clear();
        for (const std::string& word : command) {
            words.push_back(word.data());
            lengths.push_back(word.size());
        }
        char* encoded = nullptr;
        const int length =
            redisFormatSdsCommandArgv(&encoded, static_cast<int>(words.size()), words.data(), lengths.data());
        bytes.append(encoded, length);
        redisFreeSdsCommand(encoded);
    }
    return bytes;
}

ReplyReader::ReplyReader() : reader_(redisReaderCreateWithFunctions(&builders), redisReaderFree) {}

model::Result<model::Replies> ReplyReader::feed(QByteArrayView bytes) {
    // hiredis shifts its whole buffer after each reply, so a long pipeline must reach it in small pieces.
    constexpr qsizetype pieceBytes = 16384;
    model::Replies replies;
    for (qsizetype at = 0; at < bytes.size(); at += pieceBytes) {
        const auto length = static_cast<std::size_t>(std::min(pieceBytes, bytes.size() - at));
        redisReaderFeed(reader_.get(), bytes.data() + at, length);
        void* complete = nullptr;
        while (redisReaderGetReply(reader_.get(), &complete) == REDIS_OK && complete) {
            replies.push_back(std::move(*std::unique_ptr<Reply>(static_cast<Reply*>(complete))));
        }
        if (reader_->err != 0) {
            return wire::Failure{reader_->errstr};
        }
    }
    return replies;
}

} // namespace client
