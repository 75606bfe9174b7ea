// Cuts protocol text into fields without copying it.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace wire {

/// The non-empty pieces of `text` between any of the separators.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = separators.size() == 1 ? text.find(separators[0]) : text.find_first_of(separators);
        if (end != 0) {
            pieces.push_back(text.substr(0, end));
        }
        text.remove_prefix(std::min(end, text.size() - 1) + 1);
    }
    return pieces;
}

/// Whether `word` is one of the `words`, which have spaces between them.
inline bool hasWord(std::string_view words, std::string_view word) {
    return std::ranges::count(split(words, " "), word) > 0;
}

} // namespace wire
