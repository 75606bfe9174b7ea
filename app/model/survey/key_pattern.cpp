#include "model/survey/key_pattern.h"

namespace model {
namespace {

/// These limits bound the trie's memory, whatever the key names are. Past a limit, a star replaces the text.
constexpr std::size_t maxWordsPerPosition = 200;
constexpr std::size_t maxBranches = 100'000;
constexpr int maxTokens = 16;
constexpr std::size_t maxWordBytes = 40;
constexpr std::size_t maxSeparatorBytes = 4;

constexpr auto separatorTable = [] {
    std::array<bool, 256> table{};
    for (const char separator : std::string_view(":;/\\|.,_-{}[]()<>#@=&?+$ \"'")) {
        table.at(static_cast<unsigned char>(separator)) = true;
    }
    return table;
}();

constexpr auto isSeparator = [](char character) { return separatorTable[static_cast<unsigned char>(character)]; };
constexpr auto isDigit = [](char character) { return character >= '0' && character <= '9'; };

/// user123 becomes user*, and a number, a hexadecimal id or binary bytes become a bare star.
void appendShape(std::string& step, std::string_view word) {
    const auto isDigitOrControl = [](char character) {
        return isDigit(character) || static_cast<unsigned char>(character) < ' ';
    };
    const auto* firstVarying = std::ranges::find_if(word, isDigitOrControl);
    if (firstVarying == word.end() && word.size() <= maxWordBytes) {
        step += word;
        return;
    }
    const std::string_view stem(word.begin(), firstVarying);
    if (word.size() <= maxWordBytes && std::all_of(firstVarying, word.end(), isDigit) &&
        stem.find_first_not_of("abcdefABCDEF") != std::string_view::npos) {
        step += stem;
    }
    step += '*';
}

/// Turns *-* into *, because the groups of a UUID or the parts of a date are one value.
std::string withStarsJoined(std::string pattern) {
    for (std::size_t at = pattern.find("*-*"); at != std::string::npos; at = pattern.find("*-*", at)) {
        pattern.erase(at, 2);
    }
    return pattern;
}

} // namespace

Token takeToken(std::string_view& key) {
    const auto* wordEnd = std::ranges::find_if(key, isSeparator);
    const auto* limit = wordEnd + std::min<std::ptrdiff_t>(maxSeparatorBytes, key.end() - wordEnd);
    const Token token{{key.begin(), wordEnd}, {wordEnd, std::find_if_not(wordEnd, limit, isSeparator)}};
    key.remove_prefix(token.word.size() + token.separators.size());
    return token;
}

std::optional<std::vector<std::string_view>> matchPattern(std::string_view pattern, std::string_view key) {
    std::vector<std::string_view> captures;
    std::size_t star = pattern.find('*');
    if (star == std::string_view::npos ? key != pattern : !key.starts_with(pattern.substr(0, star))) {
        return std::nullopt;
    }
    key.remove_prefix(std::min(star, key.size()));
    while (star != std::string_view::npos) {
        pattern.remove_prefix(star + 1);
        star = pattern.find('*');
        const std::string_view literal = pattern.substr(0, star);
        const std::size_t ifLast = key.ends_with(literal) ? key.size() - literal.size() : std::string_view::npos;
        const std::size_t at = star == std::string_view::npos ? ifLast : key.find(literal);
        if (at == std::string_view::npos) {
            return std::nullopt;
        }
        captures.push_back(key.substr(0, at));
        key.remove_prefix(at + literal.size());
    }
    return captures;
}

void PatternFinder::add(std::string_view key, const KeyTotals& amount) {
    Branch* branch = &root_;
    for (int depth = 0; !key.empty(); ++depth) {
        const auto [word, separators] = takeToken(key);
        if (!branch->varies && branch->next.size() > maxWordsPerPosition) {
            branch->varies = true;
            generalise(*branch, UINT64_MAX);
        }
        step_.clear();
        appendShape(step_, branch->varies && !word.empty() ? "*" : word);
        step_ += separators;
        const bool isAtLimit = depth == maxTokens || (branches_ >= maxBranches && !branch->next.contains(step_));
        if (isAtLimit) {
            // One star stands for the whole rest of the key.
            key = {};
            step_ = "*";
        }
        branch = &follow(*branch, step_);
        branch->seenBelow += amount.seen;
    }
    branch->ending.add(amount);
}

PatternFinder::Branch& PatternFinder::follow(Branch& from, std::string_view step) {
    if (from.last && from.lastStep == step) {
        return *from.last;
    }
    auto found = from.next.find(step);
    if (found == from.next.end()) {
        found = from.next.emplace(step, std::make_unique<Branch>()).first;
        ++branches_;
    }
    from.lastStep = step;
    return *(from.last = found->second.get());
}

void PatternFinder::merge(Branch& into, Branch& from) {
    into.ending.add(from.ending);
    into.seenBelow += from.seenBelow;
    for (auto& [step, branch] : from.next) {
        merge(follow(into, step), *branch);
    }
    --branches_;
}

void PatternFinder::generalise(Branch& branch, std::uint64_t maxSeen) {
    branch.last = nullptr;
    for (auto& [step, below] : std::exchange(branch.next, {})) {
        std::string_view rest = step;
        const auto [word, separators] = takeToken(rest);
        const bool varies = below->seenBelow <= maxSeen && !word.empty();
        merge(follow(branch, varies ? '*' + std::string(separators) : step), *below);
    }
}

void PatternFinder::collect(Branch& branch, const std::string& pattern, NameMap<KeyTotals>& found) {
    // Many words that each appear once or twice are names or ids, even if there are few keys.
    constexpr std::uint64_t rare = 2;
    constexpr int many = 12;
    if (branch.next.size() > maxWordsPerPosition) {
        generalise(branch, UINT64_MAX);
    } else if (std::ranges::count_if(branch.next, [](const auto& next) { return next.second->seenBelow <= rare; }) >=
               many) {
        generalise(branch, rare);
    }
    if (branch.ending.seen > 0) {
        found[withStarsJoined(pattern)].add(branch.ending);
    }
    for (auto& [step, below] : branch.next) {
        collect(*below, pattern + step, found);
    }
}

std::vector<std::pair<std::string, KeyTotals>> PatternFinder::finish() {
    NameMap<KeyTotals> found;
    collect(root_, {}, found);
    return {found.begin(), found.end()};
}

} // namespace model
