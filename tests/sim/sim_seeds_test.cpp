#include "sim/fault_injector.h"
#include "sim/scenario.h"

#include <QTest>

#include <set>
#include <sstream>

using sim::InjectedBug;
using sim::Rule;

Q_DECLARE_METATYPE(Rule)
Q_DECLARE_METATYPE(InjectedBug)

// The sanitizers make a seed twenty times slower. The release build runs them all.
#ifdef __SANITIZE_ADDRESS__
constexpr int seedCount = 60;
#else
constexpr int seedCount = 300;
#endif

class SeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noSeedBreaksARule() {
        sim::EventCounts eventCounts;
        for (std::uint64_t seed = 1; seed <= seedCount; ++seed) {
            const sim::Outcome outcome = sim::runSeed(seed);
            if (!outcome.violations.empty()) {
                QFAIL(sim::describeFailure(seed, outcome).c_str());
            }
            for (const auto& [event, count] : outcome.eventCounts) {
                eventCounts[event] += count;
            }
        }
        // Seeds in which nothing happened would pass too.
        std::vector<std::string_view> events = sim::FaultInjector::names();
        events.insert(events.end(), {"vote", "election won", "slot moved", "move cut short", "ASK followed",
                                     "write acknowledged", "last kill"});
        for (const std::string_view event : events) {
            const std::string name(event);
            QVERIFY2(eventCounts[name] >= seedCount / 10, name.c_str());
        }
    }

    void aSeedReplaysTheSameTrace() {
        std::set<std::uint64_t> hashes;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const std::uint64_t hash = sim::runSeed(seed).traceHash;
            // Printing the trace must not change it.
            std::ostringstream trace;
            QCOMPARE(sim::runSeed(seed, InjectedBug::None, &trace).traceHash, hash);
            QVERIFY(trace.str().find("the faults are over") != std::string::npos);
            hashes.insert(hash);
        }
        QCOMPARE(hashes.size(), 10U);
    }

    void anInjectedBugIsCaught_data() {
        QTest::addColumn<InjectedBug>("bug");
        QTest::addColumn<Rule>("rule");
        QTest::newRow("a forgotten vote is given twice") << InjectedBug::DisksIgnoreFlushes << Rule::OneVote;
        QTest::newRow("a forgotten epoch is won twice") << InjectedBug::DisksIgnoreFlushes << Rule::OneWinner;
        QTest::newRow("a slot handed over early loses keys") << InjectedBug::SlotHandedOverEarly << Rule::NoKeyLost;
        QTest::newRow("a node left cut off cannot agree") << InjectedBug::NodeStaysCutOff << Rule::Agreement;
        QTest::newRow("a dead primary is not replaced") << InjectedBug::ReplicasNeverFailOver << Rule::Replacement;
    }

    void anInjectedBugIsCaught() {
        QFETCH(InjectedBug, bug);
        QFETCH(Rule, rule);
        bool caught = false;
        for (std::uint64_t seed = 1; seed <= 300 && !caught; ++seed) {
            caught = std::ranges::count(sim::runSeed(seed, bug).violations, rule, &sim::Violation::rule) > 0;
        }
        QVERIFY(caught);
    }
};

QTEST_APPLESS_MAIN(SeedsTest)
#include "sim_seeds_test.moc"
