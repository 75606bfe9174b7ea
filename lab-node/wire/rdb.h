// RDB version 10, as Redis 7.0 writes it: whole files, and the DUMP payloads that hold one value.
#pragma once

#include "wire/result.h"
#include "wire/unix_time.h"

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace wire {

/// The values are the type bytes of the plain encodings.
enum class RdbType : std::uint8_t { String = 0, List = 1, Set = 2, Hash = 4, SortedSet = 5 };

/// A value, whichever encoding it came in.
struct RdbValue {
    RdbType type = RdbType::String;
    std::vector<std::string> elements; // a string is its one element, and a hash has fields and values in turn
    std::vector<double> scores;        // one for each element of a sorted set
};

struct RdbRecord {
    std::string key;
    RdbValue value;
    std::optional<Time> expiry;
};

/// Calls `onRecord` for each key of database 0. The checksum comes last, so on a failure the caller must discard the
/// records that it has received.
Result<> readRdb(std::string_view file, const std::function<void(RdbRecord)>& onRecord);

/// A failure is worded as RESTORE's error.
Result<RdbValue> readDumpPayload(std::string_view payload);

/// A file is `beginFile`, then for each key any `expiry`, its `type`, the key as a `string` and the value, then
/// `finishFile`. A payload is a `type` and a value, then `finishPayload`.
class RdbWriter {
public:
    void beginFile();
    void expiry(Time when);
    void type(RdbType type) { out_ += static_cast<char>(type); }
    void length(std::uint64_t value);
    void string(std::string_view bytes);
    void score(double value);
    std::string finishFile();
    std::string finishPayload();

private:
    void littleEndian(std::uint64_t value, std::size_t size);
    std::string finish();

    std::string out_;
};

} // namespace wire
