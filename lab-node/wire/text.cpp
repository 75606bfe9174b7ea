#include "wire/text.h"

#include "wire/number.h"

#include <array>
#include <cctype>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstdlib>

namespace wire {
namespace {

/// Consumes a character class such as `^a-z]` from `pattern`, and returns whether `letter` matches it. A class that is
/// not closed runs to the end.
bool takeClass(std::string_view& pattern, char letter) {
    const bool negated = pattern.starts_with('^');
    pattern.remove_prefix(negated ? 1 : 0);
    bool found = false;
    while (!pattern.empty() && pattern[0] != ']') {
        if (pattern[0] == '\\' && pattern.size() >= 2) {
            found |= pattern[1] == letter;
            pattern.remove_prefix(2);
        } else if (pattern.size() >= 3 && pattern[1] == '-') {
            found |= std::min(pattern[0], pattern[2]) <= letter && letter <= std::max(pattern[0], pattern[2]);
            pattern.remove_prefix(3);
        } else {
            found |= pattern[0] == letter;
            pattern.remove_prefix(1);
        }
    }
    pattern.remove_prefix(pattern.empty() ? 0 : 1);
    return found != negated;
}

/// Consumes the pattern for one character from `pattern`, and returns whether `letter` matches it.
bool takeLetter(std::string_view& pattern, char letter) {
    char wanted = pattern[0];
    pattern.remove_prefix(1);
    if (wanted == '?') {
        return true;
    }
    if (wanted == '[') {
        return takeClass(pattern, letter);
    }
    if (wanted == '\\' && !pattern.empty()) {
        wanted = pattern[0];
        pattern.remove_prefix(1);
    }
    return wanted == letter;
}

} // namespace

std::string toLower(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](char letter) { return toLower(letter); });
    return lower;
}

std::string toUpper(std::string_view text) {
    std::string upper(text);
    for (char& letter : upper) {
        letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    }
    return upper;
}

std::optional<std::int64_t> parseInteger(std::string_view text) {
    if (text.size() > 1 && (text[0] == '0' || text.starts_with("-0"))) {
        return std::nullopt;
    }
    return parseNumber<std::int64_t>(text);
}

template <std::floating_point T>
std::optional<T> parseReal(std::string_view text) {
    // Redis copies the text into a buffer of 5 KB (MAX_LONG_DOUBLE_CHARS), and refuses what does not fit.
    constexpr std::size_t maxLongDoubleLength = 5119;
    if (text.empty() || (std::same_as<T, long double> && text.size() > maxLongDoubleLength) ||
        std::isspace(static_cast<unsigned char>(text[0])) != 0) {
        return std::nullopt;
    }
    const std::string terminated(text);
    char* end = nullptr;
    errno = 0;
    T value{};
    if constexpr (std::same_as<T, double>) {
        value = std::strtod(terminated.c_str(), &end);
    } else {
        value = std::strtold(terminated.c_str(), &end);
    }
    const bool outOfRange = errno == ERANGE && (std::isinf(value) || value == 0);
    if (end != terminated.c_str() + terminated.size() || outOfRange || std::isnan(value)) {
        return std::nullopt;
    }
    return value;
}

template std::optional<double> parseReal(std::string_view);
template std::optional<long double> parseReal(std::string_view);

std::string formatScore(double score) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.begin(), digits.end(), score, std::chars_format::general, 17).ptr};
}

std::string formatFixed(long double value, int decimals) {
    std::string text(static_cast<std::size_t>(std::snprintf(nullptr, 0, "%.*Lf", decimals, value)), '\0');
    std::snprintf(text.data(), text.size() + 1, "%.*Lf", decimals, value);
    return text;
}

std::string formatDecimal(long double value) {
    std::string text = formatFixed(value, 17);
    text.erase(text.find_last_not_of('0') + 1);
    text.erase(text.find_last_not_of('.') + 1);
    return text == "-0" ? "0" : text;
}

bool matchesGlob(std::string_view pattern, std::string_view text) {
    // Only the last star ever needs to take more letters, so there is no recursion.
    std::optional<std::string_view> afterStar;
    std::string_view retry;
    while (!text.empty()) {
        if (pattern.starts_with('*')) {
            pattern.remove_prefix(1);
            afterStar = pattern;
            retry = text;
        } else if (!pattern.empty() && takeLetter(pattern, text[0])) {
            text.remove_prefix(1);
        } else if (afterStar) {
            retry.remove_prefix(1);
            pattern = *afterStar;
            text = retry;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*') == std::string_view::npos;
}

} // namespace wire
