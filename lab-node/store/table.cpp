#include "store/table.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace store {
namespace {

/// The table shrinks when it has more buckets for each entry than this, because `pick` retries on empty buckets.
constexpr std::uint32_t maxBucketsPerEntry = 8;

std::uint32_t hashOf(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
}

} // namespace

Table::~Table() {
    for (std::size_t index = 0; index < bucketCount_; ++index) {
        for (Entry* entry = buckets_[index]; entry != nullptr;) {
            Entry::Deleter()(std::exchange(entry, entry->next_));
        }
    }
}

Entry* Table::find(std::string_view name) const {
    if (size_ == 0) {
        return nullptr;
    }
    const std::uint32_t hash = hashOf(name);
    Entry* entry = bucket(hash);
    while (entry != nullptr && (entry->hash_ != hash || entry->name() != name)) {
        entry = entry->next_;
    }
    return entry;
}

Entry& Table::insert(Entry::Owner entry) {
    if (size_ == bucketCount_) {
        rehash(std::max(2 * bucketCount_, 2U));
    }
    entry->hash_ = hashOf(entry->name());
    entry->next_ = std::exchange(bucket(entry->hash_), entry.get());
    ++size_;
    return *entry.release();
}

Entry::Owner Table::extract(Entry& entry) {
    Entry** link = &bucket(entry.hash_);
    while (*link != &entry) {
        link = &(*link)->next_;
    }
    *link = entry.next_;
    if (--size_ < bucketCount_ / maxBucketsPerEntry) {
        rehash(bucketCount_ / 4);
    }
    return Entry::Owner(&entry);
}

Entry& Table::pick(Random& random) const {
    // Picking a bucket and then one of its entries would favour short chains. So pick a bucket and a depth, and retry
    // until an entry is there. That is uniform, except for the one chain in a million that is deeper than this.
    constexpr std::uint64_t maxDepth = 8;
    while (true) {
        const std::uint64_t draw = random();
        Entry* entry = bucket(static_cast<std::uint32_t>(draw));
        for (std::uint64_t depth = (draw >> 32) % maxDepth; depth > 0 && entry != nullptr; --depth) {
            entry = entry->next_;
        }
        if (entry != nullptr) {
            return *entry;
        }
    }
}

Entries Table::sample(std::size_t count, Random& random) const {
    // Retrying on duplicates is fast only for a small share of the entries. For more, shuffle them all.
    if (count > size_ / 8) {
        Entries entries = all();
        std::ranges::shuffle(entries, random);
        entries.resize(std::min(count, entries.size()));
        return entries;
    }
    Entries entries;
    for (std::unordered_set<const Entry*> drawn; entries.size() < count;) {
        if (const Entry* entry = &pick(random); drawn.insert(entry).second) {
            entries.push_back(entry);
        }
    }
    return entries;
}

Entries Table::all() const {
    Entries entries;
    entries.reserve(size_);
    for (const Entry& entry : *this) {
        entries.push_back(&entry);
    }
    return entries;
}

std::uint32_t Table::scan(std::uint32_t cursor, std::size_t count, Entries& found) const {
    if (size_ == 0) {
        return 0;
    }
    const std::size_t before = found.size();
    cursor &= bucketCount_ - 1;
    do {
        for (const Entry* entry = bucket(cursor); entry != nullptr; entry = entry->next_) {
            found.push_back(entry);
        }
        // The cursor counts from its highest bit down, so that the buckets which split from one are visited together.
        std::uint32_t bit = bucketCount_ / 2;
        for (; (cursor & bit) != 0; bit /= 2) {
            cursor ^= bit;
        }
        cursor |= bit;
    } while (cursor != 0 && found.size() - before < count);
    return cursor;
}

void Table::rehash(std::uint32_t bucketCount) {
    const auto old = std::exchange(buckets_, std::make_unique<Entry*[]>(bucketCount));
    const std::size_t oldCount = std::exchange(bucketCount_, bucketCount);
    for (std::size_t index = 0; index < oldCount; ++index) {
        for (Entry* next = old[index]; next != nullptr;) {
            Entry* entry = std::exchange(next, next->next_);
            entry->next_ = std::exchange(bucket(entry->hash_), entry);
        }
    }
}

} // namespace store
