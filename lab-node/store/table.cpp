#include "store/table.h"

#include <utility>

namespace store {
namespace {

constexpr std::uint32_t sparsest = 8;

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
    if (--size_ < bucketCount_ / sparsest) {
        rehash(bucketCount_ / 4);
    }
    return Entry::Owner(&entry);
}

Entry& Table::pick(Random& random) const {
    // Drawing a bucket and then one of its entries would favour short chains. Drawing a bucket and a depth, until
    // there is an entry there, is fair to all but the one chain in a million that is deeper than this.
    constexpr std::uint64_t deepest = 8;
    while (true) {
        const std::uint64_t draw = random();
        Entry* entry = bucket(static_cast<std::uint32_t>(draw));
        for (std::uint64_t depth = (draw >> 32) % deepest; depth > 0 && entry != nullptr; --depth) {
            entry = entry->next_;
        }
        if (entry != nullptr) {
            return *entry;
        }
    }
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
