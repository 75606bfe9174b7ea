// Writes replies in RESP2. Callers say what a reply means (a map, a set, a score), and only this class knows how that
// is spelled.
#pragma once

#include <concepts>
#include <cstdint>
#include <iterator>
#include <string>
#include <string_view>

namespace wire {

class ReplyWriter {
public:
    explicit ReplyWriter(std::string& out) : out_(out) {}

    void ok() { out_ += "+OK\r\n"; }
    void status(std::string_view text);
    /// `text` starts with the code, such as ERR. Line ends in it become spaces.
    void error(std::string_view text);
    void integer(std::integral auto value) { line(':', static_cast<std::int64_t>(value)); }
    void bulk(std::string_view bytes);
    void score(double value);
    void null() { out_ += "$-1\r\n"; }

    /// Each is followed by that many elements, or pairs of them.
    void array(std::size_t size) { line('*', static_cast<std::int64_t>(size)); }
    void set(std::size_t size) { array(size); }
    void map(std::size_t pairCount) { array(2 * pairCount); }

    void bulks(const auto& strings) {
        array(std::size(strings));
        for (const auto& string : strings) {
            bulk(string);
        }
    }

    /// One pair of a map.
    void field(std::string_view name, std::string_view value);
    void field(std::string_view name, std::integral auto value) {
        bulk(name);
        integer(value);
    }

private:
    void line(char type, std::int64_t value);

    std::string& out_;
};

} // namespace wire
