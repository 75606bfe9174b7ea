// The balancing step that improves an assignment by moving and swapping single slots.
#include "model/planner/balance_steps.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

namespace model::balancer {
namespace {

/// One slot that moves to the target and, in a swap, a lighter one that moves back.
struct Trade {
    std::size_t giver = nobody;
    std::size_t taker = nobody;
    std::size_t given = nobody;
    std::size_t returned = nobody;
};

enum class Kind { Move, Swap };

class Repairer {
public:
    explicit Repairer(Layout& layout) : layout_(layout), goal_(layout.goal()), slotsOf_(goal_.holders.size()) {
        for (const std::size_t slot : goal_.heaviestFirst | std::views::reverse) {
            slotsOf_[layout.holderOf(slot)].push_back(slot);
            fewestBytes_ = std::min(fewestBytes_, goal_.slots[slot].bytes);
        }
        for (std::size_t holder = 0; holder < goal_.holders.size(); ++holder) {
            if (!goal_.holders[holder].isDrained()) {
                byLevel_.emplace(layout.level(holder), holder);
            }
        }
    }

    void lowerPeak() {
        // Relieving only some of the primaries that share the peak gains nothing.
        std::vector<Trade> withoutGain;
        while (layout_.isOver(fullest())) {
            const double peak = layout_.level(fullest());
            const std::optional<Trade> trade = tradeToLower(fullest());
            if (!trade) {
                break;
            }
            apply(*trade);
            withoutGain.push_back(*trade);
            if (layout_.level(fullest()) < peak || !layout_.isOver(fullest())) {
                withoutGain.clear();
            }
        }
        for (const Trade& trade : withoutGain | std::views::reverse) {
            apply({trade.taker, trade.giver, trade.given, trade.returned});
        }
    }

    void fillShortfalls() {
        toleratedPeak_ = layout_.faults().peak;
        std::vector<bool> isStuck(goal_.holders.size());
        const auto isWaiting = [&](const auto& entry) {
            return layout_.isUnder(entry.second) && !isStuck[entry.second];
        };
        for (auto next = std::ranges::find_if(byLevel_, isWaiting); next != byLevel_.end();
             next = std::ranges::find_if(byLevel_, isWaiting)) {
            if (const std::optional<Trade> trade = tradeToRaise(next->second)) {
                apply(*trade);
            } else {
                isStuck[next->second] = true;
            }
        }
    }

private:
    std::size_t fullest() const { return byLevel_.rbegin()->second; }
    Load loadOf(std::size_t slot) const { return slot == nobody ? 0 : goal_.slots[slot].load; }

    bool isFull(std::size_t holder) const {
        return goal_.holders[holder].mostBytes && !goal_.holders[holder].onlyGives &&
               layout_.roomBytes(holder) < fewestBytes_;
    }

    std::optional<Trade> tradeToLower(std::size_t giver) const {
        const Load needed = layout_.load(giver) - goal_.holders[giver].most;
        for (const Kind kind : {Kind::Move, Kind::Swap}) {
            for (const auto& [level, taker] : byLevel_) {
                if (const std::optional<Trade> trade = bestTrade(giver, taker, needed, kind)) {
                    return trade;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Trade> tradeToRaise(std::size_t taker) const {
        const Load needed = goal_.holders[taker].least - layout_.load(taker);
        // Many primaries can be stuck below the band, too many for each to try every swap in the cluster.
        const std::size_t swapPartners = 8 + 512 / (slotsOf_[taker].size() + 1);
        for (const Kind kind : {Kind::Move, Kind::Swap}) {
            const std::size_t partners = kind == Kind::Swap ? swapPartners : byLevel_.size();
            for (const auto& [level, giver] : byLevel_ | std::views::reverse | std::views::take(partners)) {
                if (const std::optional<Trade> trade = bestTrade(giver, taker, needed, kind)) {
                    return trade;
                }
            }
        }
        return std::nullopt;
    }

    Faults faultsAfter(std::size_t giver, std::size_t taker, Load handed) const {
        Faults faults;
        faults.add(goal_.holders[giver], layout_.load(giver) - handed);
        faults.add(goal_.holders[taker], layout_.load(taker) + handed);
        faults.peak = faults.peak > toleratedPeak_ ? faults.peak : 0;
        return faults;
    }

    bool isPossible(const Trade& trade) const {
        const auto canStart = [&](std::size_t from, std::size_t to, std::size_t first, std::size_t second) {
            return layout_.canGive(from) && layout_.canTake(to, first) &&
                   (second == nobody || layout_.canTake(from, second, goal_.slots[first].bytes));
        };
        return canStart(trade.giver, trade.taker, trade.given, trade.returned) ||
               (trade.returned != nobody && canStart(trade.taker, trade.giver, trade.returned, trade.given));
    }

    /// Tries the adjustments that move just more and just less than `needed`, or than the load that would level the two
    /// primaries.
    std::optional<Trade> bestTrade(std::size_t giver, std::size_t taker, Load needed, Kind kind) const {
        const double gap = layout_.level(giver) - layout_.level(taker);
        if (gap <= 0 || (kind == Kind::Move && isFull(taker))) {
            return std::nullopt;
        }
        const double levelling = gap / (1 / goal_.holders[giver].share + 1 / goal_.holders[taker].share);
        const Load aim = std::clamp<Load>(static_cast<Load>(levelling), 1, needed);
        const Faults before = faultsAfter(giver, taker, 0);
        // Small moves add up to something, while small swaps could go on for ever.
        const double negligible = kind == Kind::Swap ? goal_.negligible / 2 : 0;

        std::optional<Trade> best;
        std::pair<Faults, Load> bestRank;
        const auto consider = [&](const Trade& trade) {
            const Load handed = loadOf(trade.given) - loadOf(trade.returned);
            const bool isHeaviest = trade.given == slotsOf_[giver].back();
            if (handed <= 0 || !isPossible(trade) || (isHeaviest && goal_.isTooHotToMove(trade.given, giver, taker))) {
                return;
            }
            const std::pair rank(faultsAfter(giver, taker, handed), loadOf(trade.given) + loadOf(trade.returned));
            if ((!best || rank < bestRank) && rank.first.gainsOn(before, negligible)) {
                best = trade;
                bestRank = rank;
            }
        };
        const std::vector<std::size_t>& offers = slotsOf_[giver];
        auto enough = std::ranges::lower_bound(offers, aim, {}, [&](std::size_t slot) { return loadOf(slot); });
        const auto considerFor = [&](std::size_t returned) {
            enough = std::find_if(enough, offers.end(),
                                  [&](std::size_t slot) { return loadOf(slot) >= aim + loadOf(returned); });
            if (enough != offers.end()) {
                consider({giver, taker, *enough, returned});
            }
            if (enough != offers.begin()) {
                consider({giver, taker, *std::prev(enough), returned});
            }
        };
        if (kind == Kind::Move) {
            considerFor(nobody);
        } else {
            std::ranges::for_each(slotsOf_[taker], considerFor);
        }
        return best;
    }

    void apply(const Trade& trade) {
        move(trade.given, trade.giver, trade.taker);
        if (trade.returned != nobody) {
            move(trade.returned, trade.taker, trade.giver);
        }
    }

    void move(std::size_t slot, std::size_t from, std::size_t to) {
        byLevel_.erase({layout_.level(from), from});
        byLevel_.erase({layout_.level(to), to});
        layout_.move(slot, to);
        byLevel_.emplace(layout_.level(from), from);
        byLevel_.emplace(layout_.level(to), to);

        const auto placeIn = [&](std::vector<std::size_t>& slots) {
            return std::ranges::lower_bound(slots, loadOf(slot), {}, [&](std::size_t other) { return loadOf(other); });
        };
        slotsOf_[from].erase(std::find(placeIn(slotsOf_[from]), slotsOf_[from].end(), slot));
        slotsOf_[to].insert(placeIn(slotsOf_[to]), slot);
    }

    Layout& layout_;
    const Problem& goal_;
    /// The slots that have a load, lightest first.
    std::vector<std::vector<std::size_t>> slotsOf_;
    std::uint64_t fewestBytes_ = std::numeric_limits<std::uint64_t>::max();
    std::set<std::pair<double, std::size_t>> byLevel_;
    /// Once the peak cannot be lowered, levels up to it do not count as violations.
    double toleratedPeak_ = 0;
};

} // namespace

void repair(Layout& layout) {
    if (layout.faults() == Faults()) {
        return;
    }
    Repairer repairer(layout);
    repairer.lowerPeak();
    repairer.fillShortfalls();
}

void takeBackNeedless(Layout& layout, const Layout& start) {
    const Problem& goal = layout.goal();
    const double peak = layout.faults().peak;
    for (const std::size_t slot : goal.heaviestFirst) {
        const Load load = goal.slots[slot].load;
        if (load <= std::min(goal.heavyAbove, goal.lumpAbove)) {
            break;
        }
        const std::size_t from = layout.holderOf(slot);
        const std::size_t to = start.holderOf(slot);
        if (from == to || !layout.canGive(from) || !layout.canTake(to, slot)) {
            continue;
        }
        Faults kept;
        kept.add(goal.holders[from], layout.load(from));
        kept.add(goal.holders[to], layout.load(to));
        Faults undone;
        undone.add(goal.holders[from], layout.load(from) - load);
        undone.add(goal.holders[to], layout.load(to) + load);
        if (undone.peak <= peak && undone.idle <= kept.idle && undone.shortfall <= kept.shortfall) {
            layout.move(slot, to);
        }
    }
}

} // namespace model::balancer
