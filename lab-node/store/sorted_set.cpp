#include "store/sorted_set.h"

#include <boost/multi_index/ranked_index.hpp>
#include <boost/multi_index_container.hpp>

namespace store {
namespace {

constexpr std::size_t treeNodeBytes = 48;
constexpr std::size_t largestListpack = 128;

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

std::unique_ptr<SortedSet> SortedSet::makeUnpacked() {
    auto set = std::make_unique<SortedSet>();
    set->outgrow();
    return set;
}

std::unique_ptr<SortedSet> SortedSet::pack(std::unique_ptr<SortedSet> unpacked) {
    auto packed = std::make_unique<SortedSet>();
    for (const auto& [score, name] : unpacked->slice(0, largestListpack + 1)) {
        packed->assign(name, score);
    }
    return std::move(packed->isCompactInRedis() ? packed : unpacked);
}

std::size_t SortedSet::memoryBytes() const {
    return Members::memoryBytes() + allocatedBytes(sizeof(Order)) + (size() + 1) * treeNodeBytes;
}

bool SortedSet::staysCompactWith(const Entry& newcomer) const {
    return size() <= largestListpack && newcomer.name().size() <= longestPacked;
}

Entries SortedSet::listed() const {
    return {order_->tree.begin(), order_->tree.end()};
}

std::optional<double> SortedSet::score(std::string_view member) const {
    const Entry* entry = table().find(member);
    return entry == nullptr ? std::nullopt : std::optional(entry->read<double>());
}

void SortedSet::assign(std::string_view member, double score) {
    Entry* entry = table().find(member);
    if (entry == nullptr) {
        entry = &insert(member, {reinterpret_cast<const char*>(&score), sizeof score});
    } else {
        order_->tree.erase(ScoreThenName()(entry));
    }
    score = score == 0 && isCompactInRedis() ? 0 : score;
    std::memcpy(entry->valueData(), &score, sizeof score);
    order_->tree.insert(entry);
}

bool SortedSet::remove(std::string_view member) {
    if (const Entry* entry = table().find(member)) {
        order_->tree.erase(ScoreThenName()(entry));
    }
    return Members::remove(member);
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
