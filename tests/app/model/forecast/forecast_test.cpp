#include "model/base/document.h"
#include "model/scenario/scenario_file.h"
#include "model/survey/tally.h"
#include "model/topology/member_list.h"
#include "support/scenarios.h"
#include "support/stock_cluster.h"
#include "support/test_lab.h"
#include "support/views.h"

#include <QJsonDocument>

#include <cmath>

using namespace support;
using model::Family;
using model::Metric;
using model::Scenario;
using model::Slot;

namespace {

/// Orders under one tag, and users without.
model::Survey surveyOf(int orders, int users, QDate date, int userBytes = 100) {
    model::Tally tally;
    for (int number = 0; number < orders + users; ++number) {
        number < orders ? tally.add({"order:{shop}:" + std::to_string(number), 500, "hash"})
                        : tally.add({"user:" + std::to_string(number), userBytes, "string"});
    }
    model::Survey survey{"shop", date.startOfDay(), model::Survey::Depth::Full, model::Survey::Sizes::Measured};
    survey.cluster =
        std::make_shared<model::Snapshot>(model::withFigures(snapshotOf(threeShards), tally.keys(), &tally.bytes()));
    tally.finish(survey);
    return survey;
}

} // namespace

class ForecastTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    model::Result<Scenario> open(const QByteArray& text) const {
        return model::openScenario(writeFile(folder_, "s.json", text));
    }

private Q_SLOTS:
    void initTestCase() { model::installTranslation(); }

    void growthGivesTheDateAndTheNumberOfNodes() {
        // 4 GB on each reaches 8 GB after log 2 / log 1.1 = 7.3 months, and 12 GB grows to 37.7 GB in a year.
        Scenario scenario = scenarioWith("key:*", 12);
        scenario.primaries = 6;
        const auto forecast = model::forecast(scenario);
        QVERIFY_DONE(forecast);
        QVERIFY(std::abs(forecast->unchanged.firstFull->date.daysTo(QDate(2030, 8, 10))) < 5);
        QVERIFY(std::abs(forecast->changed.firstFull->date.daysTo(QDate(2031, 3, 19))) < 6);
        QCOMPARE(forecast->primariesNeeded(), 5U);
        QVERIFY(answer(*forecast, "nodes-needed").startsWith("10 nodes by January 2031"));
        QVERIFY(std::abs(*model::loadMoved(forecast->proposal.moves, forecast->proposal.before, Metric::Bytes) / 6e9 -
                         1) < 0.01);
        QCOMPARE(forecast->changed.cluster->nodes.size(), 12U);
        QVERIFY(forecast->changed.heartbeat.bytesPerSecond > forecast->unchanged.heartbeat.bytesPerSecond);
    }

    void heavySlotsThatDoNotPackNeedMoreNodesThanTheirSum() {
        // Seven tags of 5 GB are 35 GB, but no node of 8 GB takes two of them.
        Scenario scenario = scenarioWith("cart:{t*}:*", 35);
        scenario.families[0].tagCount = 7;
        scenario.families[0].spread();
        scenario.growthPercent = 0;
        const auto forecast = model::forecast(scenario);
        QCOMPARE(forecast->primariesNeeded(), 7U);
    }

    void oneSlotCanMakeTheTargetImpossible() {
        const auto forecast = model::forecast(scenarioWith("order:{shop}:*", 4));
        QVERIFY(!forecast->primariesNeeded() && forecast->sizing.oversized->slot == Slot(3808));
        QVERIFY(answer(*forecast, "slot-too-large").contains("More nodes will not help. {shop}, in slot 3808"));
        QCOMPARE(model::formatMonth(forecast->sizing.oversized->date), "August 2030");
        // The answer and the map give the slot one size.
        const std::uint64_t onTheMap = model::figuresOf(*forecast->unchanged.cluster, Metric::Bytes)[3808];
        QVERIFY(answer(*forecast, "slot-too-large").contains("takes ≈ " + model::formatBytes(onTheMap)));
    }

    void lossesFollowTheReplicasAndTheHosts_data() {
        QTest::addColumn<int>("primaries");
        QTest::addColumn<int>("replicas");
        QTest::addColumn<int>("hosts");
        QTest::addColumn<int>("unavailableWithoutNode");
        QTest::addColumn<int>("unavailableWithoutHost");
        QTest::newRow("three hosts") << 3 << 1 << 3 << 0 << 0;
        QTest::newRow("two hosts") << 3 << 1 << 2 << 0 << 16384;
        QTest::newRow("half of the voters on one host") << 4 << 1 << 3 << 0 << 16384;
        QTest::newRow("no replicas") << 8 << 0 << 4 << 2048 << 4096;
        QTest::newRow("two primaries") << 2 << 1 << 2 << 16384 << 16384;
    }

    void lossesFollowTheReplicasAndTheHosts() {
        QFETCH(int, primaries);
        Scenario scenario = scenarioWith("key:*", 1);
        scenario.primaries = scenario.primariesToday = primaries;
        QFETCH(int, replicas);
        QFETCH(int, hosts);
        scenario.replicas = replicas;
        scenario.hosts = hosts;
        const model::Losses losses = model::forecast(scenario)->changed.losses;
        QTEST(static_cast<int>(losses.ofPrimaries.at(0).unavailableSlots), "unavailableWithoutNode");
        QTEST(static_cast<int>(losses.ofHosts.at(0).unavailableSlots), "unavailableWithoutHost");
    }

    void aSurveyFillsInTheFamiliesAndTwoGiveTheGrowth() {
        const model::Survey earlier = surveyOf(10'000, 30'000, QDate(2030, 1, 1));
        const model::Survey later = surveyOf(14'400, 30'000, QDate(2030, 3, 3));
        const Scenario scenario = model::scenarioOf(later, &earlier);
        QCOMPARE(scenario.families.size(), 2U);
        const Family& orders = scenario.families[0];
        QVERIFY(orders.pattern == "order:{shop}:*" && orders.type == model::ValueType::Hash);
        QVERIFY(std::abs(orders.count - 14'400) < 5 && std::abs(orders.growthPercent - 20) < 0.1 &&
                scenario.families[1].growthPercent == 0);
        const auto forecast = model::forecast(scenario);
        for (const model::Node* node : later.cluster->primaries()) {
            for (const Metric metric : {Metric::Keys, Metric::Bytes}) {
                const auto modelled =
                    static_cast<double>(*model::loadOf(*forecast->proposal.before.find(node->id), metric));
                QVERIFY(std::abs(modelled - *model::loadOf(*node, metric)) <= 1);
            }
        }
        const auto inAYear = static_cast<double>(model::figuresOf(*forecast->unchanged.cluster, Metric::Keys)[3808]);
        QVERIFY(std::abs(inAYear / (14'400 * std::pow(1.2, 12)) - 1) < 0.01);
    }

    void samplesGiveTheGrowthOfValuesButNotOfTheirNoise() {
        const auto sampleOf = [](QDate date, int userBytes) {
            model::Survey survey = surveyOf(10'000, 30'000, date, userBytes);
            survey.sizes = model::Survey::Sizes::Sampled;
            survey.bytesMargin = 100'000;
            for (model::KeyGroup& pattern : survey.patterns) {
                pattern.keysMargin = 400;
            }
            return survey;
        };
        const model::Survey earlier = sampleOf(QDate(2030, 1, 1), 100);
        const Scenario grown = model::scenarioOf(sampleOf(QDate(2030, 3, 3), 144), &earlier);
        QVERIFY(grown.families[1].pattern == "user:*" && std::abs(grown.families[1].growthPercent - 20) < 0.1);
        QCOMPARE(grown.families[0].growthPercent, 0);
        for (const Family& family : model::scenarioOf(sampleOf(QDate(2030, 1, 11), 102), &earlier).families) {
            QCOMPARE(family.growthPercent, 0);
        }
    }

    void aPlannedReplicaDoesNotProtectTodaysCluster() {
        model::Survey survey = surveyOf(0, 3000, QDate(2030, 1, 1));
        survey.cluster = std::make_shared<model::Snapshot>(
            model::withFigures(snapshotOf({"A master - 1 0-5460", "B master - 2 5461-10922", "C master - 3 10923-16383",
                                           "B2 slave B 2", "C2 slave C 3"}),
                               model::figuresOf(*survey.cluster, Metric::Keys), nullptr));
        const QString text = answer(*model::forecast(model::scenarioOf(survey)), "node-loss");
        QVERIFY2(text.startsWith("Today, losing one node can stop the cluster. Without A") && text.contains("6 nodes"),
                 qPrintable(text));
    }

    void tooLittleEvidenceIsRefused() {
        model::Survey survey = surveyOf(0, 0, QDate(2030, 1, 1));
        QVERIFY_SAYS(model::reason(model::forecast(model::scenarioOf(survey)).failure()), "no keys");
        survey = surveyOf(0, 3000, QDate(2030, 1, 1));
        model::Snapshot cluster = *survey.cluster;
        cluster.nodes.back().report.load = {};
        survey.cluster = std::make_shared<model::Snapshot>(cluster);
        QVERIFY_SAYS(model::reason(model::forecast(model::scenarioOf(survey)).failure()), "were not read");
    }

    void costsAreMeasuredOnlyFromServersThatHaveWorked() {
        using model::Setting;
        model::Survey survey = surveyOf(0, 3000, QDate(2030, 1, 1));
        survey.resourceUse = {.uptimeSeconds = 1000,
                              .cpuSeconds = 100,
                              .commands = 1e7,
                              .reads = 9e6,
                              .writes = 1e6,
                              .networkBytes = 3e9,
                              .memoryBytes = 3e9,
                              .fragmentedBytes = 9e8,
                              .forkShare = 0.4};
        const Scenario busy = model::scenarioOf(survey);
        // 10 µs a request, and 70% of a core.
        QCOMPARE(busy.requestsPerNode, 70'000);
        QVERIFY(busy.writePercent == 10 && busy.bytesPerRequest == 300 && busy.fragmentationPercent == 30 &&
                busy.forkPercent == 40 && busy.originOf(Setting::Fork) == model::Origin::Measured);
        survey.resourceUse.uptimeSeconds = 1e5;
        survey.resourceUse.memoryBytes = 3e6;
        const Scenario idle = model::scenarioOf(survey);
        for (const Setting setting : {Setting::RequestsPerNode, Setting::Fork, Setting::Fragmentation}) {
            QCOMPARE(idle.originOf(setting), model::Origin::Assumed);
        }
    }

    void aFileWithoutGrowthListsTheDefaultOfItsVersion() {
        const QByteArray text = R"({"format": "slotlab scenario", "version": V, "memory": "16 GB"})";
        const auto first = open(QByteArray(text).replace('V', '1'));
        const auto second = open(QByteArray(text).replace('V', '2'));
        QVERIFY(first->memoryBytes == 16e9 && second->memoryBytes == 16 * std::exp2(30));
        QVERIFY(model::assumptionsOf(*first).contains("Growth a month: 0%."));
        QVERIFY(model::assumptionsOf(*second).contains("Growth a month: 5%."));
        QCOMPARE(second->growthPercent, model::newClusterScenario().growthPercent);
    }

    void anAssumedFigureThatIsEditedInTheFileCountsAsGiven() {
        const QString path = folder_.filePath("edited");
        QVERIFY_DONE(model::saveScenario(scenarioWith("key:*", 1), path));
        QJsonObject fields = QJsonDocument::fromJson(readFile(path)).object();
        fields["fork"] = 50;
        const auto opened = open(QJsonDocument(fields).toJson());
        QVERIFY_DONE(opened);
        QCOMPARE(opened->originOf(model::Setting::Fork), model::Origin::Given);
        QCOMPARE(opened->originOf(model::Setting::Writes), model::Origin::Assumed);
    }

    void aSavedScenarioGivesTheSameAnswers() {
        Scenario scenario = model::scenarioOf(surveyOf(9000, 9000, QDate(2030, 1, 1)));
        scenario.families
            .emplace_back(
                Family{"a\\b%41\xff:{t*}:*", 5e6, model::ValueType::Set, 12, 40, true, Family::Tags::Zipf, 300})
            .spread();
        scenario.primaries = 5;
        scenario.goal.weights[idOf("B")] = 2;
        scenario.zones = 3;
        scenario.requestsPerSecond = 90'000;
        scenario.peaks = {{11, 3, 1.5}};
        scenario.machines = {{{"small", 4e9, 30}, {"fast", 8e9, 70, 80'000, 10e9}}, "EUR"};
        QVERIFY_DONE(model::saveScenario(scenario, folder_.filePath("saved")));
        const auto opened = model::openScenario(folder_.filePath("saved"));
        QVERIFY_DONE(opened);
        QCOMPARE(opened->families.back().pattern, scenario.families.back().pattern);
        QVERIFY(model::answersOf(*model::forecast(*opened)) == model::answersOf(*model::forecast(scenario)));
    }

    void aSavedScenarioKeepsTheEscapesInItsNames() {
        Scenario scenario = scenarioWith("key:*", 1);
        scenario.name = model::displayBytes("a\\b\xff");
        scenario.machines = {{{scenario.name, 4e9, 30}}};
        QVERIFY_DONE(model::saveScenario(scenario, folder_.filePath("escapes")));
        const auto opened = model::openScenario(folder_.filePath("escapes"));
        QVERIFY_DONE(opened);
        QCOMPARE(opened->name, scenario.name);
        QCOMPARE(opened->machines.machines.front().name, scenario.name);
    }

    void aScenarioOfVersionOneOpens() {
        const auto scenario = model::openScenario(SLOTLAB_CASES_DIR "/version1.slotscenario");
        QVERIFY_DONE(scenario);
        QVERIFY(scenario->families.size() == 2 && scenario->cluster->voters().size() == 3 && scenario->primaries == 6 &&
                scenario->culprits.at(Slot(3808)).name == "shop");
    }

    void aHandWrittenScenarioOpens() {
        const auto scenario = open("\xEF\xBB\xBF{\"Format\": \"slotlab scenario\", \"version\": 1, \"MEMORY\": \"16 "
                                   "GiB\", \"growth\": \"2,5 %\",\r\n"
                                   "\"start\": \"31.01.2030\", \"families\": [{\"pattern\": \"u:*\", \"count\": "
                                   "\"1,500,000\", \"type\": \"Hash\","
                                   "\"value_bytes\": \"1.5k\", \"elements\": 3}]}");
        QVERIFY_DONE(scenario);
        QVERIFY(scenario->memoryBytes == 16 * std::exp2(30) && scenario->growthPercent == 2.5 &&
                scenario->start == QDate(2030, 1, 31));
        QVERIFY(scenario->families[0].count == 1.5e6 && scenario->families[0].valueBytes == 1500);
        for (const QString date : {"2031-03", "2031/3/1", "1.3.2031", "March 2031", "mar 2031", "2031-02-15"}) {
            QCOMPARE(*model::monthsUntil(QDate(2030, 1, 1), date), 14);
        }
        QVERIFY(!model::monthsUntil(QDate(2030, 1, 1), "03/04/2031") && !model::parseAmount("1,500 GB"));
    }

    void anErrorIsReportedWithItsFieldPath_data() {
        QTest::addColumn<QByteArray>("family");
        QTest::addColumn<QString>("words");
        QTest::newRow("typo") << QByteArray(R"("pattern": "a*", "cuont": 1)") << "families[0].cuont: no such field";
        QTest::newRow("missing") << QByteArray(R"("pattern": "a*", "count": 1)")
                                 << "families[0].value_bytes: this is missing";
        QTest::newRow("range") << QByteArray(R"("pattern": "a*", "count": -1)")
                               << "families[0].count: expected a number from 0";
        QTest::newRow("tags") << QByteArray(R"("pattern": "a*", "count": 1, "value_bytes": 1, "tags": 9)")
                              << "star in the braces";
        QTest::newRow("thousands") << QByteArray(R"("pattern": "a*", "count": 1, "value_bytes": "1.000")")
                                   << "three decimals";
        QTest::newRow("weights") << QByteArray(R"("pattern": "a*", "count": 1, "value_bytes": 1}], "weights": [{)")
                                 << "weights: expected fields";
        QTest::newRow("syntax") << QByteArray("\n\n\"pattern\" \"a*\"") << "line 3";
    }

    void anErrorIsReportedWithItsFieldPath() {
        QFETCH(QByteArray, family);
        QFETCH(QString, words);
        const auto opened =
            open(R"({"format": "slotlab scenario", "version": 1, "memory": 1e9, "families": [{)" + family + "}]}");
        QVERIFY(!opened);
        QVERIFY2(model::reason(opened.failure()).contains(words), opened.failure().message.c_str());
    }

    void thePlannerNamesTheTagThatKeepsItFromBalance() {
        const model::Survey survey = surveyOf(8000, 10'000, QDate(2030, 1, 1));
        const auto proposal = model::propose(*survey.cluster, {.added = 1}, survey.culprits());
        // The tag has 4 MB of 5, against a mean of 1.25 MB on four.
        QVERIFY(std::abs(proposal->imbalance.floor - 3.2) < 0.01 &&
                proposal->imbalance.after <= proposal->imbalance.floor + 0.02);
        QCOMPARE(codesOf(proposal->findings), QStringList{"hot-tag"});
        QVERIFY(!model::propose(*survey.cluster, {Metric::Traffic}));
    }

    void aPlanKeepsUnderTheMemoryLimits() {
        model::Snapshot cluster = *surveyOf(0, 30'000, QDate(2030, 1, 1)).cluster;
        cluster.nodes.back().report.memoryBytes = 1'000'000;
        cluster.nodes.back().report.maxMemoryBytes = 1'200'000;
        const auto proposal = model::propose(cluster, {.weights = {{idOf("A"), 0}}});
        QVERIFY(*model::loadOf(*model::afterMoves(cluster, proposal->moves).find(idOf("C")), Metric::Bytes) <
                1'200'000);
        QCOMPARE(model::afterMoves(cluster, proposal->moves).find(idOf("A"))->slotCount(), 0U);
    }
};

QTEST_GUILESS_MAIN(ForecastTest)
#include "forecast_test.moc"
