#include "store/rank_index.h"

namespace store {
namespace {

ScoredMember scored(const Entry* entry) {
    return {entry->read<double>(), entry->name()};
}

} // namespace

bool RankIndex::Chunk::hasRoomFor(const Chunk& other) const {
    constexpr std::size_t maxEntries = 128;
    return size() + other.size() <= maxEntries;
}

void RankIndex::Chunk::insert(std::size_t index, const Chunk& other) {
    // Grow in small steps, because a vector that doubles can waste half of its memory.
    constexpr std::size_t step = 16;
    entries.reserve((size() + other.size() + step - 1) / step * step);
    entries.insert(at(index), other.entries.begin(), other.entries.end());
}

RankIndex::Chunk RankIndex::Chunk::splitOff(std::size_t first) {
    Chunk tail{{at(first), at(size())}};
    entries = Entries(at(0), at(first));
    return tail;
}

void RankIndex::insert(const Entry& entry) {
    entries_.insert(rankOf(entry), {{&entry}});
}

void RankIndex::erase(const Entry& entry) {
    const std::size_t rank = rankOf(entry);
    entries_.eraseRange(rank, rank + 1, [](Chunk& chunk, std::size_t first, std::size_t end) {
        chunk.entries.erase(chunk.at(first), chunk.at(end));
    });
}

std::size_t RankIndex::countLeading(const RangeBound& isBefore) const {
    const auto [chunk, first] =
        entries_.lastLeafWhere([&](const Chunk& next) { return isBefore(scored(next.entries[0])); });
    const auto cut = std::ranges::partition_point(chunk.entries, std::cref(isBefore), scored);
    return first + static_cast<std::size_t>(cut - chunk.entries.begin());
}

Entries RankIndex::slice(std::size_t first, std::size_t end) const {
    Entries found;
    found.reserve(end - first);
    for (std::size_t next = first; next < end; next = first + found.size()) {
        const auto [chunk, start] = entries_.leafAt(next);
        found.insert(found.end(), chunk.at(next - start), chunk.at(std::min(end - start, chunk.size())));
    }
    return found;
}

std::size_t RankIndex::rankOf(const Entry& entry) const {
    const ScoredMember wanted = scored(&entry);
    return countLeading([&wanted](const ScoredMember& member) { return member < wanted; });
}

} // namespace store
