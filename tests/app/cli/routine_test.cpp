// Routine work from the command line, on real servers that a client writes to meanwhile.
#include "jobs/cluster/attachment.h"
#include "support/check_result.h"
#include "support/engines.h"
#include "support/growing_cluster.h"
#include "support/stock_cluster.h"
#include "support/test_lab.h"

#include <QRegularExpression>
#include <QSettings>

using namespace support;

namespace {

class EmptyNodes : public StockNodes {
public:
    EmptyNodes(const QString& engine, int count) {
        for (int index = 0; index < count; ++index) {
            addNode(engine, 8751, {"--repl-ping-replica-period", "1"});
        }
    }
};

} // namespace

class RoutineTest : public QObject {
    Q_OBJECT

public:
    explicit RoutineTest(const QString& engine) : nodes_(engine, 9) { setObjectName(engine); }

private:
    QString address(std::size_t index) const { return nodes_[index].endpoint().text(); }
    CheckResult check() const { return CheckResult(nodes_[0].endpoint()); }
    QString nameOf(std::size_t index) const { return check().node(nodes_[index].endpoint())["name"].toString(); }

    QStringList addresses(std::size_t first, std::size_t end) const {
        QStringList all;
        for (std::size_t index = first; index < end; ++index) {
            all << address(index);
        }
        return all;
    }

    /// Its exit status, and then all that it printed.
    QString run(const QStringList& arguments) const {
        Slotlab slotlab(arguments);
        slotlab.waitForFinished(4 * timeoutMs);
        return QString::number(slotlab.status()) + ' ' + slotlab.readAllStandardOutput() +
               slotlab.readAllStandardError();
    }

    QString node(const QString& verb, const QStringList& words) const {
        return run(QStringList{"node", verb, address(0), "--yes"} + words);
    }

    EmptyNodes nodes_;
    std::unique_ptr<Writer> writer_;

#define VERIFY_OUTPUT(output, pattern)                                                                                 \
    do {                                                                                                               \
        const QString& output_ = (output);                                                                             \
        QVERIFY2(output_.contains(QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption)),        \
                 qPrintable(output_));                                                                                 \
    } while (false)

private Q_SLOTS:
    void initTestCase() {
        for (std::size_t index = 0; index < nodes_.size(); ++index) {
            QVERIFY(nodes_[index].awaitAnswer());
        }
    }

    void aClusterIsCreatedAlsoAfterAnInterruption() {
        VERIFY_OUTPUT(run(QStringList{"create", "--yes"} + addresses(0, 5)), "^2 .*takes 6 nodes");
        VERIFY_OUTPUT(run(QStringList{"create", "--yes", address(1)} + addresses(0, 6)), "^2 .*named twice");
        VERIFY_OUTPUT(run(QStringList{"create", "--dry-run"} + addresses(0, 6)),
                      "^0 .*CLUSTER ADDSLOTS.*CLUSTER MEET.*CLUSTER REPLICATE");
        QVERIFY(nodes_.ask(0, "CLUSTER INFO").contains("cluster_slots_assigned:0"));
        Slotlab interrupted(QStringList{"create", "--yes"} + addresses(0, 6));
        for (QString line = "?"; !line.isEmpty() && !line.startsWith("Step 5"); line = interrupted.nextLine()) {
        }
        interrupted.kill();
        interrupted.waitForFinished();
        VERIFY_OUTPUT(run(QStringList{"create", "--yes"} + addresses(0, 6)), "^0 .*The cluster is ready");
        QVERIFY(passesClusterCheck(nodes_[0].endpoint()));
        QCOMPARE(check().problems(true), "");
        writer_ = std::make_unique<Writer>(nodes_[0].endpoint());
    }

    void nodesOfAnotherClusterAreRefused() {
        const StockCluster other(objectName());
        QVERIFY(other.isReady());
        VERIFY_OUTPUT(node("add", {other.target().seed.text()}), "^2 .*merge two clusters");
        VERIFY_OUTPUT(run({"create", "--yes", "--replicas", "0", address(6), address(7), address(1)}),
                      "^2 .*merge two clusters");
        QVERIFY(other.ask(0, "CLUSTER INFO").contains("cluster_known_nodes:3") &&
                nodes_.ask(6, "CLUSTER INFO").contains("cluster_slots_assigned:0"));
    }

    void aNodeHasOneNameInEveryRun() {
        jobs::Attachment window;
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, Slotlab::homeFolder());
        window.shareNames();
        QVERIFY_DONE(window.open({nodes_[0].endpoint()}));
        VERIFY_OUTPUT(node("add", {address(8), "--replica-of", "A"}), "^0 .*in sync");
        VERIFY_OUTPUT(node("promote", {"B2"}), "^0 .*B2 serves the slots");
        VERIFY_OUTPUT(node("add", addresses(6, 8)), "^0 .*The shard has joined");
        QCOMPARE(nameOf(8) + nameOf(1) + nameOf(6) + nameOf(7), "A3BDD2");
        QVERIFY(window.watch().waitUntil(
            [](const model::Snapshot& now) { return now.nodes.size() == 9 && now.isSettled(); },
            std::chrono::seconds(30)));
        const CheckResult result = check();
        for (const model::Node& each : window.snapshot()->nodes) {
            QCOMPARE(result.node(each.endpoint)["name"], each.name);
        }
        // B is a replica now, and its letter still means the shard.
        const QJsonArray moves =
            Slotlab({"plan", address(0), "--by", "slots", "--drain", "B", "--json"}).json()["moves"].toArray();
        const QString successor = QString::fromStdString(window.snapshot()->resolve("B2")->id.text());
        QVERIFY(std::ranges::any_of(moves.toVariantList(),
                                    [&](const QVariant& move) { return move.toMap()["from"] == successor; }));
    }

    void missingRightsAreNamedInThePreview() {
        if (nodes_.ask(0, "ACL SETUSER probe +cluster -cluster|forget") != "OK") {
            QSKIP("Redis 6.2 cannot deny a subcommand.");
        }
        nodes_.askAll("ACL SETUSER default -cluster|failover -cluster|forget");
        const QString promotion = node("promote", {"C2", "--dry-run"});
        const QString retirement = node("retire", {"A3", "--dry-run"});
        nodes_.askAll("ACL SETUSER default +@all");
        VERIFY_OUTPUT(promotion, "^2 .*lacks the right to CLUSTER FAILOVER on C2");
        VERIFY_OUTPUT(retirement, "^2 .*lacks the right to CLUSTER FORGET");
    }

    void anOnlyReplicaIsMovedWithAWarning() {
        VERIFY_OUTPUT(node("retire", {"C2", "--dry-run"}), "^0 .*C2 is the only replica of C");
        VERIFY_OUTPUT(node("replicate", {"A3", "C"}), "^0 (?!.*only replica)");
        VERIFY_OUTPUT(node("replicate", {"A", "C"}), "^2 .*has slots");
        VERIFY_OUTPUT(node("retire", {"A3"}), "^0 .*safe to stop");
        QVERIFY(nodes_.ask(8, "CLUSTER INFO").contains("cluster_known_nodes:1") &&
                nodes_.ask(2, "CLUSTER INFO").contains("cluster_known_nodes:8"));
    }

    void aShardIsRetiredWithItsKeysKept() {
        VERIFY_OUTPUT(node("retire", {"C"}), "^0 .*Move the 5,461 slots of C, with their keys, to D.*safe to stop");
        QVERIFY(nodes_.ask(2, "CLUSTER INFO").contains("cluster_known_nodes:1"));
        QTRY_COMPARE_WITH_TIMEOUT(check().problems(true), "", timeoutMs);
        QCOMPARE(check().json["nodes"].toArray().size(), 6);
    }

    void aNodeIsMadeReadyOrTheReasonIsGiven() {
        nodes_.askAll("CONFIG SET min-replicas-to-write 1");
        VERIFY_OUTPUT(node("ready", {"D"}), "^2 .*min-replicas-to-write");
        nodes_.askAll("CONFIG SET min-replicas-to-write 0");
        VERIFY_OUTPUT(node("ready", {"D"}), "^0 .*safe to restart");
        QCOMPARE(check().node(nodes_[6].endpoint())["role"], "replica");
        VERIFY_OUTPUT(node("ready", {"D"}), "^0 (?!.*FAILOVER).*safe to restart");
    }

    /// The nodes save nothing, so a primary that restarted as such would lose its keys.
    void everyNodeIsRestartedInTurn() {
        const QJsonArray before = check().json["nodes"].toArray();
        Slotlab restart({"node", "restart", address(0), "--yes"});
        int restarts = 0;
        for (QString line = restart.nextLine(); !line.isEmpty(); line = restart.nextLine()) {
            const int port = QRegularExpression(R"(^Step .*Restart \w+ \(.*:(\d+)\))").match(line).captured(1).toInt();
            for (std::size_t index = 0; index < nodes_.size(); ++index) {
                if (std::cmp_equal(nodes_[index].endpoint().port, port)) {
                    QVERIFY(nodes_.ask(index, "ROLE").startsWith("slave"));
                    nodes_.restart(index);
                    ++restarts;
                }
            }
        }
        QVERIFY2(restart.status() == 0, restart.readAllStandardError());
        QCOMPARE(restarts, 6);
        const CheckResult after = check();
        QCOMPARE(after.problems(true), "");
        for (qsizetype index = 0; index < before.size(); ++index) {
            QCOMPARE(after.json["nodes"][index]["slots"], before[index]["slots"]);
        }
    }

    void noAcknowledgedWriteWasLost() {
        QVERIFY(writer_);
        const QMap<QString, QString>& written = writer_->finish();
        QVERIFY(written.size() > 100);
        QCOMPARE(askAnywhere(nodes_[0].endpoint(), ("GET " + written.keys().join("\nGET ")).toUtf8()),
                 written.values());
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    model::installTranslation("en");
    int failures = 0;
    for (const QString& engine : stockEngines()) {
        RoutineTest test(engine);
        failures += QTest::qExec(&test, argc, argv);
    }
    return failures;
}

#include "routine_test.moc"
