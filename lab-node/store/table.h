// A hash table of entries, by name. Its buckets are chains and number a power of two, which allows a fair random pick
// and a cursor that survives resizing; no library table offers either.
#pragma once

#include "store/entry.h"

#include <random>
#include <vector>

namespace store {

using Random = std::mt19937_64;
using Entries = std::vector<const Entry*>;

class Table {
public:
    class Iterator {
    public:
        explicit Iterator(const Table& table) : table_(&table) { skipEmptyBuckets(); }

        Entry& operator*() const { return *entry_; }
        Iterator& operator++() {
            entry_ = entry_->next_;
            skipEmptyBuckets();
            return *this;
        }
        bool operator==(std::default_sentinel_t /*end*/) const { return entry_ == nullptr; }

    private:
        void skipEmptyBuckets() {
            while (entry_ == nullptr && nextBucket_ < table_->bucketCount_) {
                entry_ = table_->buckets_[nextBucket_++];
            }
        }

        const Table* table_;
        std::size_t nextBucket_ = 0;
        Entry* entry_ = nullptr;
    };

    Table() = default;
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    ~Table();

    std::size_t size() const { return size_; }
    Iterator begin() const { return Iterator(*this); }
    static std::default_sentinel_t end() { return {}; }

    Entry* find(std::string_view name) const;
    /// The name must be new to the table.
    Entry& insert(Entry::Owner entry);
    Entry::Owner extract(Entry& entry);
    /// The table must not be empty.
    Entry& pick(Random& random) const;
    /// That many different entries in a random order, or all that there are.
    Entries sample(std::size_t count, Random& random) const;
    Entries all() const;
    /// Appends about `count` entries, and returns the next cursor, or 0 at the end. A full scan returns every entry
    /// that was present throughout, even if the table was resized meanwhile.
    std::uint32_t scan(std::uint32_t cursor, std::size_t count, Entries& found) const;

private:
    Entry*& bucket(std::uint32_t hash) const { return buckets_[hash & (bucketCount_ - 1)]; }
    void rehash(std::uint32_t bucketCount);

    std::unique_ptr<Entry*[]> buckets_;
    std::uint32_t bucketCount_ = 0;
    std::uint32_t size_ = 0;
};

} // namespace store
