#include "store/sorted_set.h"

#include <boost/multi_index/ranked_index.hpp>
#include <boost/multi_index_container.hpp>

namespace store {
namespace {

constexpr std::size_t treeNodeBytes = 48;

struct ScoreThenName {
    using result_type = ScoredMember;
    ScoredMember operator()(const Entry* entry) const { return {entry->read<double>(), entry->name()}; }
};

} // namespace

struct SortedSet::Order {
    boost::multi_index_container<const Entry*,
                                 boost::multi_index::indexed_by<boost::multi_index::ranked_unique<ScoreThenName>>>
        tree;
};

SortedSet::SortedSet() : order_(std::make_unique<Order>()) {}

SortedSet::~SortedSet() = default;

std::size_t SortedSet::memoryBytes() const {
    return sizeof(SortedSet) + sizeof(Order) + memberBytes_ + (size() + 1) * treeNodeBytes;
}

std::optional<double> SortedSet::score(std::string_view member) const {
    const Entry* entry = members_.find(member);
    return entry == nullptr ? std::nullopt : std::optional(entry->read<double>());
}

void SortedSet::assign(std::string_view member, double score) {
    Entry* entry = members_.find(member);
    if (entry == nullptr) {
        entry = &members_.insert(Entry::make(member, {reinterpret_cast<const char*>(&score), sizeof score}));
        memberBytes_ += entry->memoryBytes();
    } else {
        order_->tree.erase(ScoreThenName()(entry));
        std::memcpy(entry->valueData(), &score, sizeof score);
    }
    order_->tree.insert(entry);
}

bool SortedSet::remove(std::string_view member) {
    Entry* entry = members_.find(member);
    if (entry != nullptr) {
        order_->tree.erase(ScoreThenName()(entry));
        memberBytes_ -= members_.extract(*entry)->memoryBytes();
    }
    return entry != nullptr;
}

std::size_t SortedSet::countLeading(const std::function<bool(const ScoredMember&)>& isBefore) const {
    return order_->tree.lower_bound_rank(isBefore,
                                         [](const ScoredMember& member, const auto& test) { return test(member); });
}

std::vector<ScoredMember> SortedSet::slice(std::size_t first, std::size_t end) const {
    std::vector<ScoredMember> members;
    for (auto next = order_->tree.nth(first); first < std::min(end, size()); ++first, ++next) {
        members.push_back(ScoreThenName()(*next));
    }
    return members;
}

} // namespace store
