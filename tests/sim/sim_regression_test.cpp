// A minimal test for each bug that the simulator has found.
#include "sim/health_checks.h"

#include <QTest>

using namespace std::chrono_literals;
using sim::Simulation;

class RegressionTest : public QObject {
    Q_OBJECT

    static void reboot(Simulation& lab, std::size_t node) {
        lab.cutPower(node);
        lab.restart(node);
    }

private Q_SLOTS:
    void aReplacedPrimaryIsStillAReplicaAfterAPowerCut() {
        Simulation lab(4);
        lab.form(3);
        lab(0, "CLUSTER SAVECONFIG");
        lab(3, "CLUSTER FAILOVER TAKEOVER");
        QVERIFY(!lab.isPrimary(0));
        lab.isolate(0);
        reboot(lab, 0);
        QCOMPARE(lab.flags(0, 0), "myself,slave");
    }

    void aReplicaStillFollowsItsNewPrimaryAfterAPowerCut() {
        Simulation lab(7);
        lab.form(3);
        lab(6, "CLUSTER SAVECONFIG");
        lab(3, "CLUSTER FAILOVER TAKEOVER");
        lab.isolate(6);
        reboot(lab, 6);
        QCOMPARE(lab.ask(6, "INFO").field("master_port"), "7003");
    }

    void aCandidateNeedsNoFewerVotesWhenAVoterStepsDown() {
        // Nodes 4 and 5 replicate nodes 0 and 1.
        Simulation lab(6);
        lab.form(4);
        for (const std::size_t unreachable : {2U, 3U, 5U}) {
            lab.cut(4, unreachable);
        }
        lab(4, "CLUSTER FAILOVER FORCE");
        // Node 4 has two votes of four. It now hears that node 1 is a replica, but not that node 5 has the slots.
        lab(5, "CLUSTER FAILOVER TAKEOVER");
        QCOMPARE(lab.ask(4, "CLUSTER INFO").field("cluster_size"), "3");
        QVERIFY(!lab.isPrimary(4));
    }

    void aVoteReachesACandidateBeforeTheVoterHasReconnected() {
        Simulation lab(4);
        lab.form(3);
        lab.kill(3);
        lab.restart(3);
        QCOMPARE(lab(3, "CLUSTER FAILOVER FORCE"), "+OK");
        QVERIFY(lab.isPrimary(3));
    }

    void aMovedSlotDoesNotFallBackWhenItsOldOwnerTakesANewEpoch() {
        Simulation lab(3);
        lab.form(3);
        lab.cut(1, 2);
        lab(1, "CLUSTER SETSLOT 449 IMPORTING " + lab.id(0));
        lab(1, "CLUSTER SETSLOT 449 NODE " + lab.id(1));
        QCOMPARE(lab(0, "CLUSTER BUMPEPOCH"), "+BUMPED 5");
        lab.heal();
        QCOMPARE(lab(2, "GET k2"), "-MOVED 449 127.0.0.1:7001");
    }

    void aLinkWhosePongWasLostInAPowerCutIsReconnected() {
        Simulation lab(2, 1, {.configure = [](server::Settings& settings) { settings.cluster.nodeTimeout = 15s; }});
        lab.form(2);
        lab(1, "CLUSTER SAVECONFIG");
        const auto pingSentAt = [&lab] {
            const auto nodes = sim::viewOf(lab, 0).nodes;
            return std::ranges::find(nodes, 1U, sim::indexOf)->pingSentUnixMs;
        };
        lab.network().cut(1, 0);
        QVERIFY(lab.runUntil([&] { return pingSentAt() != 0; }));
        reboot(lab, 1);
        lab.heal();
        // Node 1's own pings, one a second, show that it is alive, but node 0 has nothing more to write on the dead
        // link.
        QVERIFY(lab.runUntil([&] { return pingSentAt() == 0; }));
    }

    void theConnectionsOfARebootedPeerAreNotKept() {
        Simulation lab(3);
        lab.form(3);
        lab(1, "CLUSTER SAVECONFIG");
        for (int count = 0; count < 5; ++count) {
            reboot(lab, 1);
            lab.run(500ms);
        }
        lab.run(2 * Simulation::nodeTimeout);
        QCOMPARE(lab.network().busConnectionCount(0), 4U);
    }

    void aPausedNodeSuspectsNobodyWhenItResumes() {
        Simulation lab(6);
        lab.form(3);
        int suspicions = 0;
        lab.observe([&suspicions](std::size_t node, const server::Effects& effects) {
            for (const std::string& line : effects.log) {
                suspicions += node == 3 && line.starts_with("Suspecting") ? 1 : 0;
            }
        });
        lab.pause(3);
        lab.run(5 * Simulation::nodeTimeout);
        QCOMPARE(lab.flags(1, 3), "slave,fail");
        lab.resume(3);
        QVERIFY(lab.runUntil([&] { return lab.flags(1, 3) == "slave"; }));
        QCOMPARE(suspicions, 0);
    }
};

QTEST_APPLESS_MAIN(RegressionTest)
#include "sim_regression_test.moc"
