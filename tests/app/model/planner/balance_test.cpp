#include "balance_cases.h"

#include <QTest>

using namespace balance_cases;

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
        balancing.holders[1].maxBytes = 10;
        const Outcome outcome = execute(balancing);
        QCOMPARE(outcome.violation, QString());
        QCOMPARE(loadsOf(outcome.cluster), (std::vector{0.0, 10.0, 10.0}));
        QVERIFY(!outcome.plan.lacksRoom);
    }

    void distributesWhatAFullPrimaryCannotTake() {
        Balancing balancing = cluster(2, 4);
        std::ranges::for_each(balancing.slots, [](auto& slot) { slot.bytes = 1; });
        balancing.holders[3].maxBytes = 1384;
        const Outcome outcome = execute(balancing);
        QCOMPARE(slotCounts(outcome.cluster), (Counts{5000, 5000, 5000, 1384}));
        QVERIFY(outcome.plan.lacksRoom && outcome.ranges <= 3);
    }

    void reportsLackOfRoomOnlyWhenItIsTheCause() {
        Balancing withHugeSlots = inputWithLoads({{7, 7}, {8, 2}, {9}});
        withHugeSlots.holders[2].maxBytes = 1000;
        QVERIFY(!model::balance(withHugeSlots).lacksRoom);

        Balancing draining = inputWithLoads({{5, 5}, {5}});
        draining.holders = {{.weight = 0}, {.maxBytes = 12}};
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
                holder.maxBytes = random() % (4 * balancing.slots.size());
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
