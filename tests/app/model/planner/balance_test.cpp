#include "model/planner/balance.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>
#include <utility>

using model::Balance;
using model::Balancing;

namespace {

using Random = std::mt19937;
using Counts = std::vector<std::size_t>;

constexpr double rounding = 1e-7;

/// Even ranges without load on the first `owners` of the primaries.
Balancing cluster(std::size_t owners, std::size_t holders, double tolerance = 0.02) {
    Balancing balancing{.holders = std::vector<Balancing::Holder>(holders), .slots = {}, .tolerance = tolerance};
    for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
        balancing.slots.push_back({.holder = slot * owners / wire::slotCount});
    }
    return balancing;
}

/// Builds an input from the loads of each primary's slots. A slot's bytes equal its load.
Balancing inputWithLoads(const std::vector<std::vector<std::uint64_t>>& loads) {
    Balancing balancing{.holders = std::vector<Balancing::Holder>(loads.size()), .slots = {}, .tolerance = 0.02};
    for (std::size_t holder = 0; holder < loads.size(); ++holder) {
        for (const std::uint64_t load : loads[holder]) {
            balancing.slots.push_back({.holder = holder, .load = load, .bytes = load});
        }
    }
    return balancing;
}

void addKeys(Balancing& balancing, std::uint64_t min, std::uint64_t max, Random& random) {
    for (Balancing::Item& slot : balancing.slots) {
        slot.load += min + random() % (max - min + 1);
    }
}

void addTenants(Balancing& balancing, double exponent, Random& random) {
    for (int rank = 1; rank <= 2000; ++rank) {
        balancing.slots[random() % wire::slotCount].load += static_cast<std::uint64_t>(2e5 / std::pow(rank, exponent));
    }
}

Counts slotCounts(const Balancing& balancing) {
    Counts counts(balancing.holders.size());
    for (const Balancing::Item& slot : balancing.slots) {
        if (slot.holder) {
            ++counts[*slot.holder];
        }
    }
    return counts;
}

std::vector<double> loadsOf(const Balancing& balancing) {
    std::vector<double> loads(balancing.holders.size());
    for (const Balancing::Item& slot : balancing.slots) {
        loads[*slot.holder] += static_cast<double>(slot.load);
    }
    return loads;
}

double meanOf(const Balancing& balancing) {
    const std::vector<double> loads = loadsOf(balancing);
    double weights = 0;
    for (const Balancing::Holder& holder : balancing.holders) {
        weights += holder.weight;
    }
    return std::reduce(loads.begin(), loads.end()) / weights;
}

/// Load for weight over the mean, of the primaries that are not drained, in ascending order.
std::vector<double> levelsOf(const Balancing& balancing) {
    const std::vector<double> loads = loadsOf(balancing);
    const double mean = meanOf(balancing);
    std::vector<double> levels;
    for (std::size_t holder = 0; holder < loads.size(); ++holder) {
        if (balancing.holders[holder].weight > 0) {
            levels.push_back(loads[holder] / balancing.holders[holder].weight / mean);
        }
    }
    std::ranges::sort(levels);
    return levels;
}

double floorOf(const Balancing& balancing) {
    const auto heaviest = static_cast<double>(std::ranges::max(balancing.slots, {}, &Balancing::Item::load).load);
    const double largest = std::ranges::max(balancing.holders, {}, &Balancing::Holder::weight).weight;
    return std::max(1.0, heaviest / largest / meanOf(balancing));
}

/// The level that is left for equal primaries, once each slot above it has a primary to itself.
double attainableLevelOf(const Balancing& balancing) {
    const double mean = meanOf(balancing);
    std::vector<double> large;
    for (const Balancing::Item& slot : balancing.slots) {
        if (static_cast<double>(slot.load) > mean / 100) {
            large.push_back(static_cast<double>(slot.load) / mean);
        }
    }
    std::ranges::sort(large, std::greater());
    auto holders = static_cast<double>(balancing.holders.size());
    double left = holders;
    for (const double level : large) {
        if (level > left / holders) {
            left -= level;
            holders -= 1;
        }
    }
    return left / holders;
}

double surplusOf(const Balancing& balancing) {
    const double mean = meanOf(balancing);
    double surplus = 0;
    for (const double load : loadsOf(balancing)) {
        surplus += std::max(0.0, load - mean);
    }
    return surplus;
}

/// A plan, carried out slot by slot.
struct Outcome {
    Balance plan;
    Balancing cluster;
    /// The last rule that a step broke.
    QString violation;
    double movedLoad = 0;
    std::size_t movedSlots = 0;
    std::size_t ranges = 0;
};

Outcome execute(const Balancing& balancing) {
    Outcome outcome{.plan = model::balance(balancing), .cluster = balancing, .violation = {}};
    Counts counts = slotCounts(balancing);
    std::vector<std::uint64_t> bytes(counts.size());
    for (const Balancing::Item& slot : balancing.slots) {
        bytes[slot.holder.value_or(0)] += slot.holder ? slot.bytes : 0;
    }
    const std::vector<std::uint64_t> bytesAtFirst = bytes;
    const auto require = [&](bool holds, const char* violation) {
        if (!holds) {
            outcome.violation = QString::fromLatin1(violation);
        }
    };
    for (const auto& [from, to, slots] : outcome.plan.transfers) {
        require(from != to && !slots.empty() && std::ranges::is_sorted(slots), "a malformed transfer");
        require(balancing.holders[to].weight > 0, "gives to a drained holder");
        const std::uint64_t mostBytes = balancing.holders[to].mostBytes.value_or(UINT64_MAX);
        for (std::size_t index = 0; index < slots.size(); ++index) {
            const std::size_t slot = slots[index].index();
            Balancing::Item& item = outcome.cluster.slots[slot];
            require(item.holder == from && balancing.slots[slot].holder == from, "moves a slot that is not there");
            item.holder = to;
            bytes[from] -= item.bytes;
            bytes[to] += item.bytes;
            ++counts[to];
            require(--counts[from] > 0 || balancing.holders[from].weight == 0, "takes a holder's last slot");
            require(bytes[to] <= mostBytes && bytesAtFirst[to] <= mostBytes, "overfills a holder");
            outcome.movedLoad += static_cast<double>(item.load);
            ++outcome.movedSlots;
            outcome.ranges += index > 0 && slots[index - 1].index() + 1 == slot ? 0U : 1U;
        }
    }
    return outcome;
}

bool isSettled(const Outcome& outcome) {
    return model::balance(outcome.cluster).transfers.empty();
}

/// Up to ten slots on two to four primaries, some of them weighted, new or drained.
Balancing smallCase(Random& random) {
    Balancing balancing{.holders = std::vector<Balancing::Holder>(2 + random() % 3),
                        .slots = std::vector<Balancing::Item>(3 + random() % 8),
                        .tolerance = std::array{0.0, 0.02, 0.1}[random() % 3]};
    if (random() % 3 == 0) {
        for (Balancing::Holder& holder : balancing.holders) {
            holder.weight = static_cast<double>(1 + random() % 3);
        }
    }
    if (random() % 5 == 0) {
        balancing.holders.front().weight = 0;
    }
    const std::size_t owners = balancing.holders.size() - random() % 2;
    const std::uint64_t heaviest = std::array{4U, 30U, 1000U}[random() % 3];
    for (Balancing::Item& slot : balancing.slots) {
        slot = {.holder = random() % owners, .load = random() % heaviest, .bytes = random() % 10};
    }
    balancing.slots.front().load += 1 + random() % (3 * heaviest);
    return balancing;
}

/// Tries every assignment, except those that it cannot reach without taking a primary's last slot.
class Exhaustive {
public:
    explicit Exhaustive(const Balancing& balancing)
        : balancing_(balancing), mean_(meanOf(balancing)), loads_(balancing.holders.size()),
          originalCounts_(slotCounts(balancing)), chosen_(balancing.slots.size()) {
        place(0, 0);
    }

    double lowestImbalance() const { return lowest_; }

private:
    void place(std::size_t slot, double imbalance) {
        if (imbalance >= lowest_) {
            return;
        }
        if (slot == chosen_.size()) {
            lowest_ = leavesEveryPrimaryASlot() ? imbalance : lowest_;
            return;
        }
        for (std::size_t holder = 0; holder < loads_.size(); ++holder) {
            if (const double weight = balancing_.holders[holder].weight; weight > 0) {
                chosen_[slot] = holder;
                loads_[holder] += static_cast<double>(balancing_.slots[slot].load);
                place(slot + 1, std::max(imbalance, loads_[holder] / weight / mean_));
                loads_[holder] -= static_cast<double>(balancing_.slots[slot].load);
            }
        }
    }

    bool leavesEveryPrimaryASlot() const {
        Counts counts = originalCounts_;
        std::vector<bool> isDone(chosen_.size());
        for (bool hasMoved = true; std::exchange(hasMoved, false);) {
            for (std::size_t slot = 0; slot < chosen_.size(); ++slot) {
                const std::size_t from = *balancing_.slots[slot].holder;
                if (!isDone[slot] &&
                    (from == chosen_[slot] || counts[from] > 1 || balancing_.holders[from].weight == 0)) {
                    --counts[from];
                    ++counts[chosen_[slot]];
                    isDone[slot] = hasMoved = true;
                }
            }
        }
        return std::ranges::count(isDone, false) == 0;
    }

    const Balancing& balancing_;
    double mean_;
    std::vector<double> loads_;
    Counts originalCounts_;
    Counts chosen_;
    double lowest_ = 1e9;
};

} // namespace

#define VERIFY_FOR_SEED(condition) QVERIFY2(condition, qPrintable(QStringLiteral("seed %1").arg(seed)))

class BalanceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavesABalancedClusterAlone() {
        Balancing balancing = cluster(3, 3, 0);
        balancing.slots[5461].holder = 1;
        QCOMPARE(slotCounts(balancing), (Counts{5461, 5462, 5461}));
        QVERIFY(model::balance(balancing).transfers.empty());

        Random random(1); // NOLINT(bugprone-random-generator-seed): every run should see the same loads
        balancing.tolerance = 0.02;
        addKeys(balancing, 50, 70, random);
        QVERIFY(model::balance(balancing).transfers.empty());
    }

    void givesANewPrimaryOneRangeFromEach() {
        const Outcome outcome = execute(cluster(3, 4));
        QCOMPARE(slotCounts(outcome.cluster), (Counts{4096, 4096, 4096, 4096}));
        QCOMPARE(outcome.plan.transfers.size(), 3U);
        QCOMPARE(outcome.ranges, 3U);
        QCOMPARE(outcome.plan.before, 5462.0 / 4096);
        QCOMPARE(outcome.plan.after, 1.0);
    }

    void movesEvenKeysAsOneRangeATransfer() {
        for (unsigned seed = 0; seed < 12; ++seed) {
            Random random(seed);
            Balancing balancing = cluster(3, 4);
            for (int key = 0; key < std::array{2000, 20'000, 100'000}[seed % 3]; ++key) {
                ++balancing.slots[random() % wire::slotCount].load;
            }
            const Outcome outcome = execute(balancing);
            VERIFY_FOR_SEED(outcome.plan.transfers.size() == 3 && outcome.ranges == 3);
            VERIFY_FOR_SEED(levelsOf(outcome.cluster).back() < 1.01 && levelsOf(outcome.cluster).front() > 0.99);
        }
    }

    void drainsInOneRangeForEachOtherPrimary() {
        for (const double tolerance : {0.0, 0.02}) {
            Balancing balancing = cluster(4, 4, tolerance);
            balancing.holders[0].weight = 0;
            const Outcome outcome = execute(balancing);
            QCOMPARE(slotCounts(outcome.cluster), (Counts{0, 5462, 5461, 5461}));
            QCOMPARE(outcome.ranges, 3U);
        }
    }

    void drainsTowardsTheNeighbours() {
        Balancing balancing = cluster(4, 4);
        balancing.holders[2].weight = 0;
        const Outcome outcome = execute(balancing);
        QCOMPARE(outcome.cluster.slots[8192].holder, 1U);
        QCOMPARE(outcome.cluster.slots[12287].holder, 3U);
        QCOMPARE(outcome.ranges, 3U);
    }

    void drainsEmptySlotsToo() {
        Balancing balancing = cluster(3, 3);
        balancing.holders[1].weight = 0;
        balancing.slots.front().load = balancing.slots.back().load = 7;
        const Outcome outcome = execute(balancing);
        QCOMPARE(slotCounts(outcome.cluster)[1], 0U);
        QCOMPARE(outcome.ranges, 1U);
    }

    void balancesManyPrimariesWithTheFewestMoves() {
        for (const std::size_t owners : {3U, 150U, 199U, 200U}) {
            const Balancing balancing = cluster(owners, 201, 0);
            Counts counts = slotCounts(balancing);
            std::ranges::sort(counts, std::greater());
            std::size_t minMoves = 0;
            for (std::size_t rank = 0; rank < counts.size(); ++rank) {
                minMoves += counts[rank] - std::min<std::size_t>(counts[rank], rank < 103 ? 82 : 81);
            }
            const Outcome outcome = execute(balancing);
            QCOMPARE(std::ranges::count(slotCounts(outcome.cluster), 82U), 103);
            QCOMPARE(std::ranges::count(slotCounts(outcome.cluster), 81U), 98);
            QCOMPARE(outcome.movedSlots, minMoves);
        }
    }

    void sharesByWeight() {
        Balancing balancing = cluster(3, 3);
        balancing.holders[1].weight = 2;
        QCOMPARE(slotCounts(execute(balancing).cluster), (Counts{4096, 8192, 4096}));
    }

    void leavesSlotsWithoutAnOwnerAlone() {
        Balancing balancing = cluster(1, 2);
        std::fill_n(balancing.slots.begin(), 384, Balancing::Item{.holder = {}, .load = 9});
        QCOMPARE(slotCounts(execute(balancing).cluster), (Counts{8000, 8000}));
        std::ranges::fill(balancing.slots, Balancing::Item());
        QVERIFY(model::balance(balancing).transfers.empty());
    }

    void keepsAHotSlotAndShedsOnlyWhatItMust() {
        Balancing balancing = cluster(4, 4);
        std::ranges::for_each(balancing.slots, [](auto& slot) { slot.load = 10; });
        balancing.slots[100].load = 655'320; // four times the rest
        const Outcome outcome = execute(balancing);
        QCOMPARE(outcome.cluster.slots[100].holder, 0U);
        QCOMPARE(outcome.plan.floor, 3.2);
        QVERIFY(outcome.plan.after <= 3.22 && outcome.plan.after > 3.219);
        QVERIFY(levelsOf(outcome.cluster).front() >= 0.8 / 3 - 0.02);
        QVERIFY(isSettled(outcome));

        balancing.holders[3].weight = 2;
        QCOMPARE(execute(balancing).cluster.slots[100].holder, 3U);
    }

    void separatesTwoHotSlotsWhenTheOthersNeedTheLoad() {
        Balancing balancing = cluster(20, 20);
        std::ranges::for_each(balancing.slots, [](auto& slot) { slot.load = 1; });
        balancing.slots[0].load = 9000;
        balancing.slots[1000].load = 4000;
        balancing.slots[1001].load = 2000;
        const Outcome outcome = execute(balancing);
        QVERIFY(levelsOf(outcome.cluster).front() >= attainableLevelOf(balancing) - 0.02 - rounding);
        QCOMPARE(outcome.cluster.slots[1000].holder, 1U);
    }

    void givesNewPrimariesSomeOfASparseLoad() {
        Balancing balancing = cluster(2, 5);
        balancing.slots[10].load = 100'000;
        balancing.slots[9000].load = balancing.slots[9001].load = balancing.slots[12000].load = 1;
        const Outcome outcome = execute(balancing);
        QCOMPARE(std::ranges::count(loadsOf(outcome.cluster), 1.0), 3);
        QCOMPARE(outcome.cluster.slots[10].holder, 0U);
        QVERIFY(isSettled(outcome));
    }

    void movesNothingWhenHugeSlotsAllowNoGain() {
        QVERIFY(model::balance(inputWithLoads({{10, 10}, {10}, {10}})).transfers.empty());
        QVERIFY(model::balance(inputWithLoads({{100}, {1}, {}})).transfers.empty());
    }

    void swapsWhereNoMoveHelps() {
        const Outcome outcome = execute(inputWithLoads({{6, 5}, {5, 4}}));
        QCOMPARE(loadsOf(outcome.cluster), (std::vector{10.0, 10.0}));
        QCOMPARE(outcome.movedSlots, 2U);
    }

    void acceptsLoadsWhoseSumOverflows() {
        Random random(1); // NOLINT(bugprone-random-generator-seed): every run should see the same loads
        Balancing balancing = cluster(3, 4);
        std::ranges::for_each(balancing.slots, [](auto& slot) { slot.load = 1ULL << 50; });
        QCOMPARE(slotCounts(execute(balancing).cluster), (Counts{4096, 4096, 4096, 4096}));
        std::ranges::for_each(balancing.slots, [&](auto& slot) { slot.load -= random(); });
        QVERIFY(levelsOf(execute(balancing).cluster).back() < 1.001);
    }

    void freesMemoryOnATargetBeforeFillingIt() {
        Balancing balancing = inputWithLoads({{5, 5}, {0, 0}, {10}});
        balancing.holders[0].weight = 0;
        balancing.slots[2].bytes = 10;
        balancing.holders[1].mostBytes = 10;
        const Outcome outcome = execute(balancing);
        QCOMPARE(outcome.violation, QString());
        QCOMPARE(loadsOf(outcome.cluster), (std::vector{0.0, 10.0, 10.0}));
        QVERIFY(!outcome.plan.lacksRoom);
    }

    void distributesWhatAFullPrimaryCannotTake() {
        Balancing balancing = cluster(2, 4);
        std::ranges::for_each(balancing.slots, [](auto& slot) { slot.bytes = 1; });
        balancing.holders[3].mostBytes = 1384;
        const Outcome outcome = execute(balancing);
        QCOMPARE(slotCounts(outcome.cluster), (Counts{5000, 5000, 5000, 1384}));
        QVERIFY(outcome.plan.lacksRoom && outcome.ranges <= 3);
    }

    void reportsLackOfRoomOnlyWhenItIsTheCause() {
        Balancing withHugeSlots = inputWithLoads({{7, 7}, {8, 2}, {9}});
        withHugeSlots.holders[2].mostBytes = 1000;
        QVERIFY(!model::balance(withHugeSlots).lacksRoom);

        Balancing draining = inputWithLoads({{5, 5}, {5}});
        draining.holders = {{.weight = 0}, {.mostBytes = 12}};
        const Outcome outcome = execute(draining);
        QCOMPARE(slotCounts(outcome.cluster), (Counts{1, 2}));
        QVERIFY(outcome.plan.lacksRoom);
    }

    void balancesZipfTenantsForLittleMoreThanTheSurplus() {
        for (unsigned seed = 0; seed < 84; ++seed) {
            Random random(seed);
            const std::size_t owners = 3 + seed % 28;
            Balancing balancing = cluster(owners, owners + seed % 3);
            addTenants(balancing, 0.8 + 0.1 * static_cast<double>(random() % 6), random);
            addKeys(balancing, 0, random() % 2 * 60, random);
            const Outcome outcome = execute(balancing);
            const std::vector<double> levels = levelsOf(outcome.cluster);
            VERIFY_FOR_SEED(outcome.violation.isEmpty());
            VERIFY_FOR_SEED(levels.back() <= floorOf(balancing) + 0.02 + rounding);
            VERIFY_FOR_SEED(levels.front() >= attainableLevelOf(balancing) - 0.02 - rounding);
            VERIFY_FOR_SEED(outcome.movedLoad <= 1.25 * surplusOf(balancing));
            VERIFY_FOR_SEED(isSettled(outcome));
        }
    }

    void balancesTenantsOnThreePrimariesWithAFewSlots() {
        for (unsigned seed = 0; seed < 10; ++seed) {
            Random random(seed);
            Balancing balancing = cluster(3, 3);
            addTenants(balancing, 1.1, random);
            VERIFY_FOR_SEED(execute(balancing).movedSlots <= 20);
        }
    }

    void matchesExhaustiveSearch() {
        for (unsigned seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            const Balancing balancing = smallCase(random);
            const Outcome outcome = execute(balancing);
            const double after = levelsOf(outcome.cluster).back();
            const double lowest = Exhaustive(balancing).lowestImbalance();
            const double aim = floorOf(balancing) + balancing.tolerance;
            VERIFY_FOR_SEED(outcome.violation.isEmpty());
            // The header allows the planner to forgo a gain of up to 0.002, unless that reaches the aim.
            VERIFY_FOR_SEED(after <= (lowest <= aim ? aim : lowest + 0.002) + rounding);
            VERIFY_FOR_SEED(std::abs(outcome.plan.after - after) < rounding);
            VERIFY_FOR_SEED(std::abs(outcome.plan.before - levelsOf(balancing).back()) < rounding);
            VERIFY_FOR_SEED(std::abs(outcome.plan.floor - floorOf(balancing)) < rounding);
            VERIFY_FOR_SEED(isSettled(outcome));
        }
    }

    void breaksNoRuleUnderTightLimits() {
        for (unsigned seed = 0; seed < 1500; ++seed) {
            Random random(seed);
            Balancing balancing = smallCase(random);
            // Every tenth is too large for the exact search.
            for (std::size_t extra = 0; seed % 10 == 0 && extra < 300; ++extra) {
                balancing.slots.push_back({.holder = extra / 150, .load = random() % 30, .bytes = random() % 10});
            }
            for (Balancing::Holder& holder : balancing.holders) {
                holder.mostBytes = random() % (4 * balancing.slots.size());
            }
            const Outcome outcome = execute(balancing);
            VERIFY_FOR_SEED(outcome.violation.isEmpty());
            if (balancing.holders.front().weight == 0) {
                VERIFY_FOR_SEED(slotCounts(outcome.cluster).front() == 0 || outcome.plan.lacksRoom);
            } else {
                const double aim = floorOf(balancing) + balancing.tolerance;
                VERIFY_FOR_SEED(levelsOf(outcome.cluster).back() <=
                                std::max(levelsOf(balancing).back(), aim) + rounding);
            }
        }
    }
};

QTEST_APPLESS_MAIN(BalanceTest)
#include "balance_test.moc"
