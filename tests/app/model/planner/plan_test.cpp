#include "model/planner/plan_with_baseline.h"
#include "model/planner/proposal.h"
#include "model/planner/repair.h"
#include "support/views.h"

#include <QTest>

#include <random>
#include <set>

using namespace support;
using model::Slot;

namespace {

std::map<model::NodeId, int> countsAfter(const model::Snapshot& snapshot, const model::Plan& plan) {
    std::map<model::NodeId, int> counts;
    for (const model::Node* node : snapshot.primaries()) {
        counts[node->id] = static_cast<int>(node->slotCount());
    }
    for (const model::Move& move : plan) {
        for (const Slot slot : move.slots) {
            counts[move.from] -= snapshot.find(move.from)->owns(slot) ? 1 : 0;
            ++counts[move.to];
        }
    }
    return counts;
}

} // namespace

class PlanTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void drainingOneOfFourLeavesThreeEvenShares() {
        const model::Snapshot snapshot = snapshotOf(
            {"A master - 1 0-4095", "B master - 2 4096-8191", "C master - 3 8192-12287", "D master - 4 12288-16383"});
        std::multiset<int> counts;
        for (const auto& [id, count] :
             countsAfter(snapshot, model::propose(snapshot, {std::nullopt, 0, {{idOf("B"), 0}}})->moves)) {
            counts.insert(count);
        }
        QVERIFY(counts == std::multiset<int>({0, 5461, 5461, 5462}));
        QVERIFY(model::propose(snapshot, {})->moves.empty());
        QVERIFY(!model::propose(snapshotOf({"A master - 1 0-16383"}), {.weights = {{idOf("A"), 0}}}));
    }

    void aRebalanceIsEvenAndMovesNoSlotTwice() {
        std::mt19937 random(QTest::currentTestFunction()[0]);
        for (int round = 0; round < 30; ++round) {
            std::set<int> cuts{0, 16384};
            while (cuts.size() < 3U + round % 5) {
                cuts.insert(static_cast<int>(random() % 16384));
            }
            QStringList lines;
            for (auto cut = cuts.begin(); std::next(cut) != cuts.end(); ++cut) {
                lines << u"%1 master - 1 %2-%3"_s.arg(QChar('A' + static_cast<int>(lines.size())))
                             .arg(*cut)
                             .arg(*std::next(cut) - 1);
            }
            const model::Snapshot snapshot = snapshotOf(lines);
            const model::Plan plan = model::propose(snapshot, {std::nullopt, 0})->moves;
            std::size_t gained = 0;
            for (const auto& [id, count] : countsAfter(snapshot, plan)) {
                QVERIFY(count == 16384 / lines.size() || count == 16384 / lines.size() + 1);
                gained += std::max(0, count - static_cast<int>(snapshot.find(id)->slotCount()));
            }
            QCOMPARE(model::slotsIn(plan), gained);
        }
    }

    void aPlanFollowsItsShardsThroughAFailover() {
        const model::PlanWithBaseline plan =
            model::withBaseline(snapshotOf(threeShards), {{idOf("B"), idOf("C"), {Slot(6000), Slot(6001)}}});
        const model::Snapshot now = snapshotOf({"A master - 1 0-5460", "B slave B2 5", "C master - 6 6000 10923-16383",
                                                "B2 master - 5 5461-5999 6001-10922"});
        const auto rebased = model::rebase(plan, now);
        QVERIFY2(rebased, rebased ? "" : rebased.failure().message.c_str());
        const model::Plan left = model::remainderOf(rebased->moves, now);
        QVERIFY(left.size() == 1 && left[0].from == idOf("B2") && left[0].slots == std::vector{Slot(6001)});
        QCOMPARE(model::remainderOf(model::rebase(model::reversed(*rebased), now)->moves, now).at(0).slots,
                 std::vector{Slot(6000)});
    }

    void repairSkipsASlotWhoseKeysMayBeOnAnUnpromotedReplica() {
        const QString migrating = "A master - 1 0-5460 [42->-" + QString::fromStdString(idOf("B").text()) + "]";
        model::Snapshot snapshot = snapshotOf({migrating, "B master - 2", "C master - 3 5461-16383", "B2 slave B 2"});
        snapshot.nodes[1].report.silentSince = model::Time();
        const model::Repair repair = model::planRepair(snapshot, {});
        QVERIFY(repair.isEmpty() && repair.leftAlone.begin()->second[42]);
    }
};

QTEST_GUILESS_MAIN(PlanTest)
#include "plan_test.moc"
