#include "store/sorted_set.h"

#include <cmath>

namespace store {
namespace {

/// Redis's default zset-max-listpack-entries.
constexpr std::size_t maxListpackEntries = 128;

/// The shortest text that parses back to the score. A whole number is written as an integer, which packs smaller.
std::string formatPackedScore(double score) {
    if (std::abs(score) < 1e18 && score == std::trunc(score)) {
        return std::to_string(static_cast<std::int64_t>(score));
    }
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), score).ptr};
}

} // namespace

std::unique_ptr<SortedSet> SortedSet::makeUnpacked() {
    auto set = std::make_unique<SortedSet>();
    set->convertToHashTable();
    return set;
}

std::unique_ptr<SortedSet> SortedSet::pack(std::unique_ptr<SortedSet> unpacked) {
    if (unpacked->size() > maxListpackEntries) {
        return unpacked;
    }
    Packed members;
    for (const Member& member : unpacked->allMembers()) {
        if (member.name.size() > maxPackedBytes) {
            return unpacked;
        }
        members.replace(members.end(), 0, {member.name, formatPackedScore(member.score)});
    }
    unpacked->setEncoding(std::move(members));
    return unpacked;
}

std::optional<double> SortedSet::score(std::string_view member) const {
    const auto found = find(member);
    return found ? std::optional(found->score) : std::nullopt;
}

void SortedSet::assign(std::string_view member, double score) {
    if (packed()) {
        remove(member);
        if (size() < maxListpackEntries && member.size() <= maxPackedBytes) {
            const ScoredMember added{score, member};
            const std::size_t rank = countLeading([&added](const ScoredMember& other) { return other < added; });
            packed()->replace(packed()->at(2 * rank), 0, {member, formatPackedScore(score)});
            return;
        }
        convertToHashTable();
    }
    hashTable()->put({member, {}, score});
}

std::size_t SortedSet::countLeading(const RangeBound& isBefore) const {
    if (hashTable()) {
        return hashTable()->rankIndex().countLeading(isBefore);
    }
    const auto positions = packed()->positions(2);
    const auto cut = std::ranges::partition_point(
        positions, [&](Packed::Position position) { return isBefore(readScored(position)); });
    return static_cast<std::size_t>(cut - positions.begin());
}

std::vector<ScoredMember> SortedSet::slice(std::size_t first, std::size_t end) const {
    std::vector<ScoredMember> members;
    members.reserve(end - first);
    if (hashTable()) {
        for (const Entry* entry : hashTable()->rankIndex().slice(first, end)) {
            members.push_back(readScored(entry));
        }
    } else {
        for (Packed::Position position = packed()->at(2 * first); first < end;
             ++first, position = Packed::skip(position, 2)) {
            members.push_back(readScored(position));
        }
    }
    return members;
}

void SortedSet::erase(std::size_t first, std::size_t end) {
    if (packed()) {
        packed()->replace(packed()->at(2 * first), 2 * (end - first), {});
        return;
    }
    for (const Entry* entry : hashTable()->rankIndex().slice(first, end)) {
        remove(entry->name());
    }
}

ScoredMember SortedSet::readScored(MemberList::Position position) const {
    const Member member = read(position);
    return {member.score, member.name};
}

} // namespace store
