// Passes over a value of any encoding, and weighs it on the way. Weighing needs only sizes and counts, so nothing is
// decompressed or unpacked, and it is the checksum that vouches for the contents.
#pragma once

#include "model/survey/footprint.h"
#include "rdb/signature.h"

namespace rdb {

struct Encoding {
    std::uint8_t code;
    std::string_view type; // empty for a module's, which names its own
    /// Gives the memory that the value adds to its key's. Null for strings and modules, which `readValue` knows.
    std::uint64_t (*weigh)(Input&, model::EngineFamily);
    std::optional<Dialect> onlyIn = {};
};

/// Null if there is none.
const Encoding* findEncoding(std::uint8_t code, Dialect dialect);

struct Value {
    std::string type;
    std::uint64_t bytesWithKey;
};

Value readValue(Input& in, const Encoding& encoding, model::EngineFamily family, model::KeyShape key);

} // namespace rdb
