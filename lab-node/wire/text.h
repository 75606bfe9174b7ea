// Small operations on protocol text, which is ASCII whatever the locale.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wire {

constexpr char toLower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

std::string toLower(std::string_view text);
std::string toUpper(std::string_view text);

/// Whether `text` is the lower-case `word`, in any case.
constexpr bool isWord(std::string_view text, std::string_view word) {
    return std::ranges::equal(text, word, [](char given, char wanted) { return toLower(given) == wanted; });
}

/// Joins strings and integers into one string.
template <typename... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto add = [&text]<typename Part>(const Part& part) {
        if constexpr (std::integral<Part> && !std::same_as<Part, char>) {
            text += std::to_string(part);
        } else {
            text += part;
        }
    };
    (add(parts), ...);
    return text;
}

/// Parses an integer as strictly as Redis does: no plus sign, no leading zero, no "-0".
std::optional<std::int64_t> parseInteger(std::string_view text);

/// Parses a `double` or `long double` in any form that strtod accepts. Refuses NaN and values out of range.
template <std::floating_point T>
std::optional<T> parseReal(std::string_view text);

/// Seventeen significant digits, as Redis 7.0 prints a score.
std::string formatScore(double score);
std::string formatFixed(long double value, int decimals);
/// As INCRBYFLOAT stores its result: with no exponent, and no zeros at the end.
std::string formatDecimal(long double value);

/// Redis's patterns: `*`, `?`, `[a-z]`, `[^a]` and backslash. The time is bounded by the product of the lengths.
bool matchesGlob(std::string_view pattern, std::string_view text);

} // namespace wire
