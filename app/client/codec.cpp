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

Reply::Kind kindOfText(const redisReadTask* task) {
    switch (task->type) {
    case REDIS_REPLY_ERROR:
        return Reply::Kind::Error;
    case REDIS_REPLY_STATUS:
        return Reply::Kind::Status;
    default:
        return Reply::Kind::Text;
    }
}

void* makeText(const redisReadTask* task, char* text, std::size_t length) {
    return place(task, {.kind = kindOfText(task), .text = std::string(text, length)});
}

/// A reply is freed by recursion, so its depth needs a limit. This is that of hiredis 0.14; later ones have none.
bool isTooDeep(const redisReadTask* task) {
    constexpr int maxDepth = 7;
    int depth = 0;
    for (; task->parent; task = task->parent) {
        ++depth;
    }
    return depth > maxDepth;
}

/// The length is an int before hiredis 1.0, and a size_t since.
template <typename Length>
void* makeArray(const redisReadTask* task, Length claimedLength) {
    if (task->type != REDIS_REPLY_ARRAY || isTooDeep(task)) {
        return nullptr;
    }
    // A length is only a claim until the items arrive.
    constexpr Length mostReserved = 64;
    Reply array{.kind = Reply::Kind::Array};
    array.items.reserve(static_cast<std::size_t>(std::clamp<Length>(claimedLength, 0, mostReserved)));
    return place(task, std::move(array));
}

/// A template, so that it can ask which members this version of hiredis has.
template <typename Builders>
Builders makeBuilders() {
    Builders made{};
    made.createString = makeText;
    made.createArray = makeArray;
    made.createInteger = [](const redisReadTask* task, long long value) {
        return place(task, {.kind = Reply::Kind::Integer, .integer = value});
    };
    made.createNil = [](const redisReadTask* task) { return place(task, {}); };
    made.freeObject = [](void* reply) { delete static_cast<Reply*>(reply); };
    // slotlab never asks for RESP3. Left without a builder for one of its types, hiredis 1.x makes up a pointer.
    if constexpr (requires { made.createDouble; }) {
        const auto refuse = [](auto...) -> void* { return nullptr; };
        made.createDouble = refuse;
        made.createBool = refuse;
    }
    return made;
}

auto builders = makeBuilders<redisReplyObjectFunctions>();

} // namespace

QByteArray encode(const model::Commands& commands) {
    // hiredis's formatter allocates for every word, which took a tenth of a migration's time.
    std::string bytes;
    const auto addHeader = [&bytes](char kind, std::size_t count) {
        bytes.append(1, kind).append(std::to_string(count)).append("\r\n");
    };
    for (const model::Command& command : commands) {
        addHeader('*', command.size());
        for (const std::string& word : command) {
            addHeader('$', word.size());
            bytes.append(word).append("\r\n");
        }
    }
    return QByteArray::fromStdString(bytes);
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
        // This is what hiredis makes of a builder that refuses a value.
        if (reader_->err == REDIS_ERR_OOM) {
            return wire::Failure{"Protocol error, the reply is nested too deeply or is not RESP2"};
        }
        if (reader_->err != 0) {
            return wire::Failure{reader_->errstr};
        }
    }
    return replies;
}

} // namespace client
