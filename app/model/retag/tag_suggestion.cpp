#include "model/retag/tag_suggestion.h"

#include "model/survey/key_pattern.h"

#include <span>

namespace model {
namespace {

// These bound the time of a search. A few of each shape are enough to tell an id from chance.
constexpr std::size_t maxGroups = 1500;
constexpr std::size_t maxKeysPerGroup = 12;
constexpr std::size_t maxWordsInTag = 4;

struct Use {
    std::size_t group;
    std::string_view key;
};

/// The keys of each pattern, and the groups that they were seen in.
using UsesByPattern = std::map<std::string, std::vector<Use>>;
/// The tag that each group's keys have.
using GroupTags = std::map<std::size_t, std::string>;

/// The most specific first.
std::vector<std::string> patternsIn(const Traffic& traffic) {
    std::set<std::string_view> names;
    for (const KeysUsedTogether& group : traffic.groups) {
        names.insert(group.keys.begin(), group.keys.end());
    }
    for (const SampledKey& key : traffic.sample) {
        names.insert(key.name);
    }
    PatternFinder finder;
    for (const std::string_view name : names) {
        finder.add(name, {1, 0, 1});
    }
    std::vector<std::string> patterns;
    for (auto& [pattern, totals] : finder.finish()) {
        patterns.push_back(std::move(pattern));
    }
    std::ranges::sort(patterns, std::greater(),
                      [](const std::string& each) { return std::pair(fixedBytesIn(each), each); });
    return patterns;
}

/// Every way to put braces around a few words of the pattern, or around the star of a word such as `user*`.
std::vector<std::string> taggingsOf(const std::string& pattern) {
    const std::string bare = withoutTag(pattern);
    std::vector<std::size_t> starts;
    std::vector<std::size_t> ends;
    for (std::string_view rest = bare; !rest.empty();) {
        const std::string_view word = takeToken(rest).word;
        if (!word.empty()) {
            starts.push_back(static_cast<std::size_t>(word.data() - bare.data()));
            ends.push_back(starts.back() + word.size());
        }
    }
    std::vector<std::string> taggings;
    const auto add = [&](std::size_t start, std::size_t end) {
        taggings.push_back(std::string(bare).insert(end, "}").insert(start, "{"));
    };
    for (std::size_t count = 1; count <= maxWordsInTag; ++count) {
        for (std::size_t first = 0; first + count <= starts.size(); ++first) {
            if (count == 1 && bare[ends[first] - 1] == '*' && ends[first] - starts[first] > 1) {
                add(ends[first] - 1, ends[first]);
            }
            add(starts[first], ends[first + count - 1]);
        }
    }
    // Among equally fine ones, the present name wins.
    taggings.insert(taggings.begin(), pattern);
    return taggings;
}

struct Candidate {
    Rewrite rule;
    GroupTags tags{};
    std::size_t distinctTags = 0;

    bool agreesWith(const GroupTags& chosen) const {
        return std::ranges::all_of(tags, [&](const auto& entry) {
            const auto other = chosen.find(entry.first);
            return other == chosen.end() || other->second == entry.second;
        });
    }
};

/// Those that give the pattern's keys within each group one tag, the finest first.
std::vector<Candidate> candidatesFor(const std::string& pattern, const std::vector<Use>& uses) {
    std::vector<Candidate> candidates;
    for (const std::string& tagging : taggingsOf(pattern)) {
        Candidate candidate{{pattern, tagging}};
        std::set<std::string> distinct;
        const bool holds = std::ranges::all_of(uses, [&](const Use& use) {
            const std::string renamed = *candidate.rule.apply(use.key);
            const std::string hashed(wire::hashTag(renamed).value_or(renamed));
            distinct.insert(hashed);
            return candidate.tags.try_emplace(use.group, hashed).first->second == hashed;
        });
        if (holds) {
            // A star counts for more than a fixed word, even if only one of its values was seen.
            const bool varies = wire::hashTag(tagging).value_or(tagging).find('*') != std::string_view::npos;
            candidate.distinctTags = distinct.size() + (varies ? 1 : 0);
            candidates.push_back(std::move(candidate));
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::distinctTags);
    return candidates;
}

/// Takes out one pattern, and all that are linked to it through groups. Each shares a group with one before it.
std::vector<UsesByPattern::value_type> takeLinkedPatterns(UsesByPattern& uses) {
    std::vector<UsesByPattern::value_type> linked;
    std::set<std::size_t> groups;
    const auto isLinked = [&](const auto& entry) {
        return std::ranges::any_of(entry.second, [&](const Use& use) { return groups.contains(use.group); });
    };
    for (auto next = uses.begin(); next != uses.end(); next = std::ranges::find_if(uses, isLinked)) {
        std::ranges::transform(next->second, std::inserter(groups, groups.end()), &Use::group);
        linked.push_back(std::move(*next));
        uses.erase(next);
    }
    return linked;
}

/// One rule for each of the linked patterns.
std::vector<Rewrite> finestRules(const std::vector<UsesByPattern::value_type>& linked) {
    std::vector<std::vector<Candidate>> candidates;
    candidates.reserve(linked.size());
    for (const auto& [pattern, uses] : linked) {
        candidates.push_back(candidatesFor(pattern, uses));
    }
    for (const Candidate& first : candidates.front()) {
        std::vector<Rewrite> rules{first.rule};
        GroupTags chosen = first.tags;
        for (std::size_t index = 1; index == rules.size() && index < linked.size(); ++index) {
            const auto fitting =
                std::ranges::find_if(candidates[index], [&](const Candidate& each) { return each.agreesWith(chosen); });
            if (fitting != candidates[index].end()) {
                rules.push_back(fitting->rule);
                chosen.insert(fitting->tags.begin(), fitting->tags.end());
            }
        }
        if (rules.size() == linked.size()) {
            return rules;
        }
    }
    // The names have nothing in common, so all get one new word.
    std::string_view firstPattern = linked.front().first;
    std::string word(takeToken(firstPattern).word);
    std::erase(word, '*');
    std::vector<Rewrite> rules;
    rules.reserve(linked.size());
    for (const auto& [pattern, uses] : linked) {
        rules.push_back({pattern, '{' + (word.empty() ? "keys" : word) + "}:" + withoutTag(pattern)});
    }
    return rules;
}

TagSuggestion suggestFor(const std::vector<const KeysUsedTogether*>& groups, const std::vector<std::string>& patterns) {
    UsesByPattern uses;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const std::vector<std::string>& keys = groups[group]->keys;
        for (const std::string& key : std::span(keys).first(std::min(keys.size(), maxKeysPerGroup))) {
            const auto matches = [&](const std::string& pattern) { return matchPattern(pattern, key).has_value(); };
            if (const auto pattern = std::ranges::find_if(patterns, matches); pattern != patterns.end()) {
                uses[*pattern].push_back({group, key});
            }
        }
    }
    TagSuggestion suggestion;
    std::vector<Rewrite> changes;
    while (!uses.empty()) {
        for (const Rewrite& rule : finestRules(takeLinkedPatterns(uses))) {
            const auto hasStar = [](std::string_view text) { return text.find('*') != std::string_view::npos; };
            if (hasStar(rule.to) && !hasStar(wire::hashTag(rule.to).value_or(rule.to))) {
                suggestion.pinnedPatterns.push_back(rule.from);
            }
            if (rule.to != rule.from) {
                changes.push_back(rule);
            }
        }
    }
    suggestion.rewrites = Rewrites(std::move(changes));
    return suggestion;
}

} // namespace

QString TagSuggestion::describe() const {
    QStringList pinned;
    std::ranges::transform(pinnedPatterns, std::back_inserter(pinned), displayBytes);
    QStringList sentences;
    if (commandsToSplit.isEmpty()) {
        sentences << Tr::tr("These are the finest tags that keep together all keys that were used together.");
    } else {
        sentences << (rewrites.rules().empty()
                          ? Tr::tr("If the application sends %1 key by key, the keys need no new names.")
                          : Tr::tr("If the application sends %1 key by key, these finer tags are enough."))
                         .arg(commandsToSplit.join(u", "));
    }
    if (!pinned.isEmpty()) {
        sentences << Tr::tr("All keys of %1 would share one slot, because their groups have no id in common.")
                         .arg(someOf(pinned));
    }
    return sentences.join(u' ');
}

Table tableOf(const std::vector<TagSuggestion>& suggestions) {
    using enum Table::Kind;
    Table table{u"suggested_tags"_s,
                Tr::tr("Suggested tags"),
                {{Tr::tr("The current pattern"), Name},
                 {Tr::tr("The new pattern"), Name},
                 {Tr::tr("If sent key by key"), Text}}};
    for (const TagSuggestion& each : suggestions) {
        for (const Rewrite& rule : each.rewrites.rules()) {
            table.rows.push_back(
                {{{displayBytes(rule.from)}, {displayBytes(rule.to)}, {each.commandsToSplit.join(u", ")}}});
        }
    }
    return table;
}

std::vector<TagSuggestion> suggestTags(const Traffic& traffic) {
    if (traffic.groups.empty()) {
        return {};
    }
    const std::vector<std::string> patterns = patternsIn(traffic);
    std::vector<const KeysUsedTogether*> groups;
    for (const KeysUsedTogether& group : traffic.groups) {
        if (groups.size() < maxGroups) {
            groups.push_back(&group);
        }
    }
    std::vector<TagSuggestion> suggestions{suggestFor(groups, patterns)};
    if (!suggestions.front().pinnedPatterns.empty()) {
        std::vector<const KeysUsedTogether*> whole;
        std::ranges::remove_copy_if(groups, std::back_inserter(whole), &KeysUsedTogether::canBeSplit);
        TagSuggestion finer = suggestFor(whole, patterns);
        for (const KeysUsedTogether* group : groups) {
            KeysUsedTogether renamed{group->kind};
            std::ranges::transform(group->keys, std::back_inserter(renamed.keys),
                                   [&](const std::string& key) { return finer.rewrites.apply(key); });
            if (renamed.crossesSlots()) {
                finer.commandsToSplit << displayBytes(group->kind);
            }
        }
        finer.commandsToSplit.removeDuplicates();
        if (!finer.commandsToSplit.isEmpty() && finer.pinnedPatterns != suggestions.front().pinnedPatterns) {
            suggestions.push_back(std::move(finer));
        }
    }
    if (suggestions.front().rewrites.rules().empty()) {
        suggestions.erase(suggestions.begin());
    }
    return suggestions;
}

} // namespace model
