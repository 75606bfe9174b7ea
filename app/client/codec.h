// The Redis protocol (RESP2) on the client side: encodes commands, and parses replies with hiredis.
#pragma once

#include "model/base/reply.h"

#include <memory>

struct redisReader; // NOLINT(readability-identifier-naming): hiredis names it

namespace client {

QByteArray encode(const model::Commands& commands);

class ReplyReader {
public:
    ReplyReader();

    /// The replies that these bytes complete. After a failure the reader is of no further use.
    model::Result<model::Replies> feed(QByteArrayView bytes);

private:
    std::unique_ptr<redisReader, void (*)(redisReader*)> reader_;
};

} // namespace client
