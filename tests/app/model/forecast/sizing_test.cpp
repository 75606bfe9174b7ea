// The size that a forecast recommends, and the limit that decides it.
#include "model/scenario/scenario_from_history.h"
#include "support/scenarios.h"
#include "support/test_lab.h"

#include <cmath>
#include <random>

using namespace support;
using model::Limit;
using model::Scenario;

namespace {

/// Little data, no growth, and nodes that serve 10,000 requests a second.
Scenario scenarioServing(double requestsPerSecond, const std::string& pattern = "key:*") {
    Scenario scenario = scenarioWith(pattern, 1);
    scenario.growthPercent = 0;
    scenario.requestsPerSecond = requestsPerSecond;
    scenario.requestsPerNode = 10'000;
    return scenario;
}

std::pair<std::size_t, Limit> needOf(const Scenario& scenario) {
    const model::Need need = model::forecast(scenario)->sizing.best().need;
    return {need.primaries.value_or(0), need.limit};
}

std::pair<std::size_t, Limit> need(std::size_t primaries, Limit limit) {
    return {primaries, limit};
}

QList<std::size_t> quartersOf(const Scenario& scenario) {
    QList<std::size_t> primaries;
    for (const auto forecast = model::forecast(scenario); const model::Quarter& quarter : forecast->sizing.schedule) {
        primaries << quarter.primaries.expected.value_or(0);
    }
    return primaries;
}

/// A year of days that ends as 2030 begins, in which memory rises evenly from 24e9 to 48e9 bytes.
model::UsageHistory linearHistory() {
    model::UsageHistory history{.name = "history", .nodeCount = 6, .maxMemoryBytes = 20e9};
    for (int day = 0; day <= 365; ++day) {
        const qint64 at = QDate(2029, 1, 1).addDays(day).startOfDay(Qt::UTC).toSecsSinceEpoch();
        history.totals[model::Usage::Memory].push_back({at, 24e9 * (1 + day / 365.0)});
    }
    return history;
}

} // namespace

class SizingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { model::installTranslation("en"); }

    void requestsDecide() {
        QCOMPARE(needOf(scenarioServing(95'000)), need(10, Limit::Requests));
        const auto forecast = model::forecast(scenarioServing(100e6));
        QVERIFY(!forecast->primariesNeeded() && forecast->sizing.best().need.limit == Limit::Requests);
        QVERIFY_SAYS(answer(*forecast, "nodes-needed"), "would take ≈ 10,000 primaries");
        QVERIFY_SAYS(model::verdictOf(*forecast).deadline, "past a limit already: requests");
    }

    void theNetworkDecidesAndCountsTheWritesToReplicas() {
        // 50,000 requests of 10 kB are 500 MB/s, and a gigabit link may carry 87.5.
        Scenario scenario = scenarioServing(50'000);
        scenario.bytesPerRequest = 10'000;
        scenario.writePercent = 0;
        QCOMPARE(needOf(scenario), need(6, Limit::Network));
        scenario.writePercent = 100;
        QCOMPARE(needOf(scenario), need(12, Limit::Network));
    }

    void aHotTagCapsTheRequests() {
        const auto forecast = model::forecast(scenarioServing(15'000, "order:{shop}:*"));
        QVERIFY(!forecast->primariesNeeded());
        QVERIFY_SAYS(answer(*forecast, "slot-too-busy"), "{shop}, in slot 3808, takes ≈ 15,000 requests/s");
    }

    void readsFromReplicasMustFitAfterOneIsLost() {
        Scenario scenario = scenarioServing(95'000);
        scenario.writePercent = 0;
        scenario.replicaReadPercent = 50;
        // Five shards would do until a replica is lost, and its primary gets all the reads.
        QCOMPARE(needOf(scenario), need(10, Limit::Failures));
        scenario.replicas = 2;
        QCOMPARE(needOf(scenario), need(5, Limit::Requests));
    }

    void theRecommendedSizeSurvivesAHostAndEveryAnswerIsAboutIt() {
        // 9 GB grows to 28.2 GB, which four primaries hold. Two of those would share one of three hosts.
        Scenario scenario = scenarioWith("key:*", 9);
        QCOMPARE(needOf(scenario), need(4, Limit::Memory));
        scenario.hosts = 3;
        QCOMPARE(needOf(scenario), need(5, Limit::Failures));
        const auto forecast = model::forecast(scenario);
        for (const char* code : {"nodes-needed", "node-loss", "host-loss", "heartbeats"}) {
            QVERIFY_SAYS(answer(*forecast, code), "10 nodes");
        }
        QVERIFY_SAYS(answer(*forecast, "host-loss"), "survives the loss of any one host");
    }

    void whatNoSizeSurvivesIsSaidInTheVerdict() {
        Scenario scenario = scenarioWith("key:*", 9);
        scenario.zones = 2;
        QVERIFY_SAYS(model::verdictOf(*model::forecast(scenario)).cautions.join(' '), "fewer than three zones");
        // A cluster that has no replicas is recommended some, unless the user wants none.
        scenario.replicas = 0;
        QCOMPARE(model::forecast(scenario)->sizing.best().nodes, 8U);
        QVERIFY_DONE(model::specOf(model::Setting::Replicas).type(scenario, "0"));
        QCOMPARE(model::forecast(scenario)->sizing.best().nodes, 4U);
        QVERIFY_SAYS(model::verdictOf(*model::forecast(scenario)).cautions.join(' '), "Without replicas");
    }

    void thePlannerFitsTheKeysOnTheRecommendedSizeAndItSurvives() {
        std::mt19937 random(17); // NOLINT(bugprone-random-generator-seed): a failure must repeat
        int sized = 0;
        for (int round = 0; round < 40; ++round) {
            Scenario scenario = scenarioWith("key:*", 1 + static_cast<double>(random() % 200));
            model::Family& tagged = scenario.families.emplace_back(
                scenarioWith("cart:{t*}:*", static_cast<double>(random() % 60)).families[0]);
            tagged.tags = round % 2 == 0 ? model::Family::Tags::Zipf : model::Family::Tags::Even;
            tagged.tagCount = 10 + random() % (round % 2 == 0 ? 5000 : 60);
            tagged.spread();
            scenario.growthPercent = 0;
            scenario.goal.tolerance = 0;
            scenario.zones = 3 + static_cast<int>(random() % 3);
            scenario.hosts = 3 + static_cast<int>(random() % 6);
            scenario.replicas = 1 + static_cast<int>(random() % 3);
            const auto needed = model::forecast(scenario)->primariesNeeded();
            if (!needed) {
                continue;
            }
            ++sized;
            scenario.primaries = scenario.primariesToday = static_cast<int>(*needed);
            const auto forecast = model::forecast(scenario);
            QVERIFY2(forecast->changed.fullestBytes.back() < 1.005 * scenario.usableBytes(), QByteArray::number(round));
            const model::Losses& losses = forecast->losses;
            for (const auto* list : {&losses.ofPrimaries, &losses.ofHosts, &losses.ofZones}) {
                QVERIFY2(list->empty() || list->front().unavailableSlots == 0, QByteArray::number(round));
            }
            QCOMPARE(std::ssize(losses.ofZones), scenario.zones);
        }
        QVERIFY(sized > 30);
    }

    void aPeakBeforeTheDateDecidesAndOnlyItsQuarterPays() {
        Scenario scenario = scenarioServing(35'000);
        scenario.peaks = *model::parsePeaks("may=3");
        QCOMPARE(quartersOf(scenario), QList<std::size_t>({4, 11, 4, 4}));
        QVERIFY_SAYS(model::verdictOf(*model::forecast(scenario)).reason, "105,000 requests/s in May 2030");
        QVERIFY_SAYS(model::verdictOf(*model::forecast(scenario)).headline, "nodes in May 2030, and then 8 nodes");
        QCOMPARE(needOf(scenario), need(11, Limit::Requests));
        // The quarters start on the 15th, so April falls in two of them.
        scenario.start = QDate(2030, 1, 15);
        scenario.peaks = *model::parsePeaks("4=3");
        QCOMPARE(quartersOf(scenario), QList<std::size_t>({11, 11, 4, 4}));
    }

    void aPeakWithNoRequestsIsPointedOut() {
        Scenario scenario = scenarioServing(0);
        scenario.peaks = *model::parsePeaks("may=3");
        QVERIFY_SAYS(model::verdictOf(*model::forecast(scenario)).cautions.join(' '), "has no effect");
    }

    void peaksAreReadAsPeopleTypeThem() {
        const std::vector<model::Peak> winter{{1, 2.5, 1}, {11, 2.5, 1}, {12, 2.5, 1}};
        for (const char* text : {"Nov-Jan=2.5", "november: 2,5x; 12=2.5, JAN x2.5", "11 - 1 = 2.5"}) {
            QVERIFY2(model::parsePeaks(text) && *model::parsePeaks(text) == winter, text);
        }
        QVERIFY(*model::parsePeaks(model::formatPeaks({{3, 2, 1.5}, {4, 7, 1}})) ==
                std::vector<model::Peak>({{3, 2, 1.5}, {4, 7, 1}}));
        for (const char* text : {"3", "Nov", "13=2", "Nov=0.5", "Nov=3 or so"}) {
            QVERIFY2(!model::parsePeaks(text), text);
        }
    }

    void machinesAreRankedByTheCostOfTheWholeCluster() {
        // 37.7 GB. With 1e9 for buffers and the system, 40% for forks and fragmentation, and 20% of headroom, a machine
        // of 15e9 holds 8e9, and one of 71e9 holds 40e9.
        Scenario scenario = scenarioWith("key:*", 12);
        scenario.replicaBufferBytes = scenario.systemBytes = 0.5e9;
        scenario.machines = {{{"tiny", 0.9e9, 1}, {"large", 71e9, 400}, {"medium", 15e9, 100}, {"unpriced", 29e9}},
                             "$"};
        const auto forecast = model::forecast(scenario);
        QStringList options;
        for (const model::MachineOption& option : forecast->sizing.options) {
            options << u"%1 %2 %3"_s.arg(option.capacity.machine.name)
                           .arg(option.nodes.value_or(0))
                           .arg(option.monthlyCost.value_or(0));
        }
        QCOMPARE(options, QStringList({"medium 10 1000", "large 6 2400", "unpriced 6 0", "tiny 0 0"}));
        const model::MemoryBudget& memory = forecast->sizing.best().capacity.memory;
        QCOMPARE(memory.maxMemoryBytes, 10e9);
        QCOMPARE(memory.forkBytes + memory.fragmentationBytes + memory.replicationBytes + memory.systemBytes, 5e9);
        QCOMPARE(model::verdictOf(*forecast).headline, "10 nodes by January 2031, for $1,000 a month");
        // 16.0, 21.3, 28.3 and 37.7 GB at the ends of the quarters. At 5% and 15% a month it ends at 21.6 and 64.2.
        QCOMPARE(quartersOf(scenario), QList<std::size_t>({3, 3, 4, 5}));
        const model::Quarter& last = forecast->sizing.schedule.back();
        QVERIFY(last.primaries.low == 3 && last.primaries.high == 9 && last.cost.expected == 3000);
        QCOMPARE(forecast->sizing.totalCost().expected, 15 * 2 * 100 * 3);
    }

    void aNewClusterHasNoTodayAndNoMoves() {
        Scenario scenario = model::newClusterScenario();
        scenario.memoryBytes = 2048 * Scenario::mebibyte;
        const auto forecast = model::forecast(scenario);
        QVERIFY(model::verdictOf(*forecast).deadline.startsWith("Start with a cluster of 6 nodes, and add the next"));
        QVERIFY(answer(*forecast, "fills-first").isEmpty() && answer(*forecast, "move-cost").isEmpty());
        QVERIFY_SAYS(answer(*forecast, "zone-loss"), "survives the loss of any one zone");
        QCOMPARE(forecast->changed.cluster->nodes.size(), forecast->sizing.best().nodes);
    }

    void aHistoryAloneGivesAForecast() {
        // It reaches 72e9 in a year, and a node may use 15e9.
        const auto scenario = model::scenarioOf(linearHistory());
        QVERIFY_DONE(scenario);
        QVERIFY(scenario->primariesToday == 6 && scenario->date() == QDate(2031, 1, 1));
        const auto forecast = model::forecast(*scenario);
        QVERIFY(std::abs(forecast->sizing.loadByMonth.front().second.expected / 48e9 - 1) < 0.005);
        QVERIFY(std::abs(forecast->sizing.loadByMonth.back().second.expected / 72e9 - 1) < 0.01);
        QCOMPARE(needOf(*scenario), need(5, Limit::Memory));
        QVERIFY_SAYS(model::verdictOf(*model::forecast(*scenario)).cautions.join(' '), "only primaries");
        const auto withReplicas = model::scenarioOf(linearHistory(), 2);
        QVERIFY(withReplicas->primariesToday == 3 && needOf(*withReplicas) == need(3, Limit::Memory));
    }

    void aHistoryGivesItsGrowthToOtherKeys() {
        Scenario scenario = scenarioWith("key:*", 30);
        QVERIFY_DONE(model::takeHistory(scenario, linearHistory()));
        QVERIFY(std::abs(model::forecast(scenario)->sizing.best().need.total / 45e9 - 1) < 0.01);
    }
};

QTEST_GUILESS_MAIN(SizingTest)
#include "sizing_test.moc"
