#include "store/ranking.h"

namespace store {
namespace {

ScoredMember scored(const Entry* entry) {
    return {entry->read<double>(), entry->name()};
}

} // namespace

bool Ranking::Run::hasRoomFor(const Run& other) const {
    constexpr std::size_t longest = 128;
    return size() + other.size() <= longest;
}

void Ranking::Run::insert(std::size_t index, const Run& other) {
    // Left to itself, a vector would double.
    constexpr std::size_t step = 16;
    entries.reserve((size() + other.size() + step - 1) / step * step);
    entries.insert(at(index), other.entries.begin(), other.entries.end());
}

Ranking::Run Ranking::Run::splitOff(std::size_t first) {
    Run tail{{at(first), at(size())}};
    entries = Entries(at(0), at(first));
    return tail;
}

void Ranking::insert(const Entry& entry) {
    entries_.insert(rankOf(entry), {{&entry}});
}

void Ranking::erase(const Entry& entry) {
    const std::size_t rank = rankOf(entry);
    entries_.thin(rank, rank + 1,
                  [](Run& run, std::size_t first, std::size_t end) { run.entries.erase(run.at(first), run.at(end)); });
}

std::size_t Ranking::countLeading(const Cut& isBefore) const {
    const auto [run, first] =
        entries_.lastLeafWhere([&](const Run& next) { return isBefore(scored(next.entries[0])); });
    const auto cut = std::ranges::partition_point(run.entries, std::cref(isBefore), scored);
    return first + static_cast<std::size_t>(cut - run.entries.begin());
}

Entries Ranking::slice(std::size_t first, std::size_t end) const {
    Entries found;
    found.reserve(end - first);
    for (std::size_t next = first; next < end; next = first + found.size()) {
        const auto [run, start] = entries_.leafAt(next);
        found.insert(found.end(), run.at(next - start), run.at(std::min(end - start, run.size())));
    }
    return found;
}

std::size_t Ranking::rankOf(const Entry& entry) const {
    const ScoredMember wanted = scored(&entry);
    return countLeading([&wanted](const ScoredMember& member) { return member < wanted; });
}

} // namespace store
