#include "lab/clients/trial.h"
#include "model/topology/failover_prognosis.h"
#include "support/stock_tools.h"
#include "support/test_lab.h"

using namespace std::chrono_literals;
using namespace support;
using model::Trial;
using Outcome = model::ShardTrial::Outcome;

/// How a fault affects clients, on every engine.
class TrialTest : public QObject {
    Q_OBJECT

    static constexpr model::Slot ofB{8192};

    static std::set<int> numbersOn(const model::Node& node, const model::ShardTrial& shard) {
        std::set<int> numbers;
        for (const QString& key :
             redisCli(node.endpoint, {"KEYS", QString::fromStdString(shard.keyPrefix) + '*'}).split('\n')) {
            numbers.insert(key.section(':', -1).toInt());
        }
        return numbers;
    }

private Q_SLOTS:
    void initTestCase_data() { addEngineRows(); }

    void theWritesThatAnIsolatedPrimaryLosesAreCountedExactly() {
        QFETCH_GLOBAL(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine)));
        // What the old primary held just before the heal, and its successor never got.
        std::set<int> doomed;
        const auto trial = lab::runTrial(lab.lab, {.victim = ofB}, {}, {}, [&](const Trial& now) {
            if (now.stage == Trial::Stage::Recovering && !now.healedAt) {
                std::ranges::set_difference(numbersOn(lab.node("B"), now.shards[1]),
                                            numbersOn(lab.node("B2"), now.shards[1]),
                                            std::inserter(doomed, doomed.end()));
            }
        });
        QVERIFY_DONE(trial);
        const model::ShardTrial& shard = trial->shards[1];
        QVERIFY(doomed.size() > 10);
        QCOMPARE(shard.count(Outcome::Lost), doomed.size());
        QCOMPARE(shard.lostNumbers(), QString("%1–%2").arg(*doomed.begin()).arg(*doomed.rbegin()));
        QVERIFY(shard.errors.contains("CLUSTERDOWN"));
        // The outage has one figure, which counts from the cut, although B took writes for a while after that.
        Trial timed = *trial;
        timed.takeOutagesFrom(lab.recording());
        const model::Clock::duration outage = lab.history().lastOutage(shard.primary.family)->length({});
        QCOMPARE(model::textsOf(timed.shards[1].outages), QStringList{model::formatSeconds(outage)});
        QVERIFY(outage > trial->plan.nodeTimeout && timed.shards[0].outages.isEmpty());
        QCOMPARE(trial->shards[0].count(Outcome::Lost) + trial->shards[2].count(Outcome::Lost), 0U);
        QVERIFY(trial->shards[0].errors.contains("CLUSTERDOWN"));
        QCOMPARE(lab.countKeys(), 0);
    }

    void waitLosesNothingAndWithoutFullCoverageOtherShardsAreUnaffected() {
        QFETCH_GLOBAL(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine)));
        const auto trial =
            lab::runTrial(lab.lab, {.victim = ofB, .waits = true, .needsFullCoverage = false, .nodeTimeout = 1500ms},
                          {}, {}, [](const Trial&) {});
        QVERIFY_DONE(trial);
        QVERIFY(lab.node("B2").isPrimary());
        QCOMPARE(trial->shards[1].count(Outcome::Lost), 0U);
        QVERIFY(trial->shards[1].errors.contains("WAIT timed out"));
        QVERIFY(!trial->shards[0].errors.contains("CLUSTERDOWN") && trial->shards[0].count(Outcome::Acknowledged) > 50);
        for (const auto& [setting, value] :
             {std::pair("cluster-node-timeout", "2000"), {"cluster-require-full-coverage", "yes"}}) {
            QCOMPARE(redisCli(lab.node("C2").endpoint, {"CONFIG", "GET", setting}).section('\n', 1), value);
        }
    }

    void minReplicasStopsAnIsolatedPrimaryBeforeTheClusterDoes() {
        QFETCH_GLOBAL(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine)));
        const auto trial = lab::runTrial(lab.lab, {.victim = ofB, .needsReplica = true, .nodeTimeout = 4s}, {}, {},
                                         [](const Trial&) {});
        QVERIFY_DONE(trial);
        // At most fifty writes a second, for the three seconds at most that a lag of one takes to be noticed.
        QVERIFY(trial->shards[1].count(Outcome::Lost) <= 150 && trial->shards[1].errors.contains("NOREPLICAS"));
    }

    void twoPrimariesNeverFailOver() {
        QFETCH_GLOBAL(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine, 2)));
        QString why;
        const auto trial =
            lab::runTrial(lab.lab, {.fault = model::TrialPlan::Fault::Freeze, .victim = ofB, .nodeTimeout = 1s}, {}, {},
                          [&](const Trial& now) {
                              if (now.stage == Trial::Stage::Recovering && !now.healedAt) {
                                  const model::SnapshotPtr snapshot = lab.fresh();
                                  why = snapshot->resolve("B")->suspectedBy.join(' ') + ": " +
                                        model::prognosisFor(*snapshot->resolve("B"), *snapshot).explanation.text();
                              }
                          });
        QVERIFY_DONE(trial);
        QVERIFY2(why.contains("A") && why.contains("only 1 of 2 can vote"), qPrintable(why));
        QVERIFY(lab.history().lastOutage(1)->length({}) > 7s && trial->shards[1].count(Outcome::Failed) > 0);
        QVERIFY(trial->shards[1].count(Outcome::Lost) == 0);
        QVERIFY(lab.history().elections().empty() && !lab.eventTexts().join(' ').contains("marked failed") &&
                !lab.node("B2").isPrimary());
    }
};

QTEST_GUILESS_MAIN(TrialTest)
#include "trial_test.moc"
