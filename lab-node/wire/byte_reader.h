// A cursor over untrusted binary data. It keeps the first failure, and every later read returns zero or an empty view,
// so a decoder needs to check `good()` only in its loops and at its end.
#pragma once

#include "wire/result.h"
#include "wire/text.h"

namespace wire {

constexpr std::uint64_t fromBigEndian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (const char next : bytes) {
        value = value << 8 | static_cast<std::uint8_t>(next);
    }
    return value;
}

/// A signed integer of up to 8 bytes.
constexpr std::int64_t fromLittleEndian(std::string_view bytes) {
    std::uint64_t value = 0;
    for (const char next : bytes) {
        value = value >> 8 | std::uint64_t{static_cast<std::uint8_t>(next)} << 56;
    }
    return bytes.empty() ? 0 : static_cast<std::int64_t>(value) >> (64 - 8 * bytes.size());
}

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    bool good() const { return !failure_; }
    const Failure& failure() const { return *failure_; }
    std::size_t position() const { return position_; }
    bool atEnd() const { return position_ == bytes_.size(); }

    void fail(std::string_view cause) {
        if (good()) {
            failure_ = Failure{concat(cause, " at byte ", position_)};
        }
    }

    std::string_view take(std::uint64_t size) {
        if (size > bytes_.size() - position_) {
            fail("ends inside a value");
        }
        return good() ? bytes_.substr(std::exchange(position_, position_ + size), size) : std::string_view();
    }

    std::uint64_t bigEndian(std::size_t size) { return fromBigEndian(take(size)); }
    std::uint8_t byte() { return static_cast<std::uint8_t>(bigEndian(1)); }
    std::int64_t littleEndian(std::size_t size) { return fromLittleEndian(take(size)); }

private:
    std::string_view bytes_;
    std::size_t position_ = 0;
    std::optional<Failure> failure_;
};

} // namespace wire
