#include "store/sorted_set.h"

#include <cmath>

namespace store {
namespace {

constexpr std::size_t largestListpack = 128;

/// The shortest text that reads back as the score, except that a whole number is spelt as one, which packs smaller.
std::string spell(double score) {
    if (std::abs(score) < 1e18 && score == std::trunc(score)) {
        return std::to_string(static_cast<std::int64_t>(score));
    }
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.begin(), text.end(), score).ptr};
}

} // namespace

std::unique_ptr<SortedSet> SortedSet::makeUnpacked() {
    auto set = std::make_unique<SortedSet>();
    set->outgrow();
    return set;
}

std::unique_ptr<SortedSet> SortedSet::pack(std::unique_ptr<SortedSet> unpacked) {
    if (unpacked->size() > largestListpack) {
        return unpacked;
    }
    Packed members;
    for (const Member& member : unpacked->listed()) {
        if (member.name.size() > longestPacked) {
            return unpacked;
        }
        members.replace(members.end(), 0, {member.name, spell(member.score)});
    }
    unpacked->reform(std::move(members));
    return unpacked;
}

std::optional<double> SortedSet::score(std::string_view member) const {
    const auto found = find(member);
    return found ? std::optional(found->score) : std::nullopt;
}

void SortedSet::assign(std::string_view member, double score) {
    if (packed()) {
        remove(member);
        if (size() < largestListpack && member.size() <= longestPacked) {
            const ScoredMember newcomer{score, member};
            const std::size_t rank = countLeading([&newcomer](const ScoredMember& other) { return other < newcomer; });
            packed()->replace(packed()->at(2 * rank), 0, {member, spell(score)});
            return;
        }
        outgrow();
    }
    large()->put({member, {}, score});
}

std::size_t SortedSet::countLeading(const Cut& isBefore) const {
    if (large()) {
        return large()->ranking().countLeading(isBefore);
    }
    const auto places = packed()->places(2);
    const auto cut =
        std::ranges::partition_point(places, [&](Packed::Place place) { return isBefore(readScored(place)); });
    return static_cast<std::size_t>(cut - places.begin());
}

std::vector<ScoredMember> SortedSet::slice(std::size_t first, std::size_t end) const {
    std::vector<ScoredMember> members;
    members.reserve(end - first);
    if (large()) {
        for (const Entry* entry : large()->ranking().slice(first, end)) {
            members.push_back(readScored(entry));
        }
    } else {
        for (Packed::Place place = packed()->at(2 * first); first < end; ++first, place = Packed::skip(place, 2)) {
            members.push_back(readScored(place));
        }
    }
    return members;
}

void SortedSet::erase(std::size_t first, std::size_t end) {
    if (packed()) {
        packed()->replace(packed()->at(2 * first), 2 * (end - first), {});
        return;
    }
    for (const Entry* entry : large()->ranking().slice(first, end)) {
        remove(entry->name());
    }
}

ScoredMember SortedSet::readScored(Listing::Place place) const {
    const Member member = read(place);
    return {member.score, member.name};
}

} // namespace store
