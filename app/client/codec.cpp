#include "client/codec.h"

#include <hiredis/hiredis.h>

#include <algorithm>

namespace client {
namespace {

using model::Reply;

/// Stores the next value, and returns its address for hiredis. An array grows only after its last item is complete, so
/// the addresses that hiredis still uses stay valid.
void* storeValue(const redisReadTask* task, Reply reply) {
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
    return storeValue(task, {.kind = kindOfText(task), .text = std::string(text, length)});
}

/// A reply is freed by recursion, so its depth needs a limit. hiredis 0.14 has this limit, and later versions have
/// none.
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
    // A faulty server can announce a huge array, so only a little memory is reserved before the items arrive.
    constexpr Length maxReservedItems = 64;
    Reply array{.kind = Reply::Kind::Array};
    array.items.reserve(static_cast<std::size_t>(std::clamp<Length>(claimedLength, 0, maxReservedItems)));
    return storeValue(task, std::move(array));
}

/// A template, so that it can ask which members this version of hiredis has.
template <typename Builders>
Builders makeBuilders() {
    Builders functions{};
    functions.createString = makeText;
    functions.createArray = makeArray;
    functions.createInteger = [](const redisReadTask* task, long long value) {
        return storeValue(task, {.kind = Reply::Kind::Integer, .integer = value});
    };
    functions.createNil = [](const redisReadTask* task) { return storeValue(task, {}); };
    functions.freeObject = [](void* reply) { delete static_cast<Reply*>(reply); };
    // slotlab never asks for RESP3. Left without a builder for one of its types, hiredis 1.x makes up a pointer.
    if constexpr (requires { functions.createDouble; }) {
        const auto refuse = [](auto...) -> void* { return nullptr; };
        functions.createDouble = refuse;
        functions.createBool = refuse;
    }
    return functions;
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
    constexpr qsizetype chunkBytes = 16384;
    model::Replies replies;
    for (qsizetype at = 0; at < bytes.size(); at += chunkBytes) {
        const auto length = static_cast<std::size_t>(std::min(chunkBytes, bytes.size() - at));
        redisReaderFeed(reader_.get(), bytes.data() + at, length);
        void* complete = nullptr;
        while (redisReaderGetReply(reader_.get(), &complete) == REDIS_OK && complete) {
            replies.push_back(std::move(*std::unique_ptr<Reply>(static_cast<Reply*>(complete))));
        }
        // hiredis reports "out of memory" when a builder returns null to refuse a value.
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
