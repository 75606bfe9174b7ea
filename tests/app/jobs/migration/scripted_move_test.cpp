// The failure paths of a key-by-key move, with no processes. Each case is the transcript of a move of slot 3808, that
// of {shop}, from A to B: every command that changes a node, in order, with its reply where that is not OK.
#include "jobs/cluster/attachment.h"
#include "jobs/migration/migration.h"
#include "scripted_cluster.h"

#include <QTemporaryDir>
#include <QTest>

using model::Slot;
using Keys = std::map<std::string, std::string>;
using Names = std::vector<std::string>;

namespace {

const Slot shopSlot(3808);
const Keys shopKeys{{"{shop}1", "one"}, {"{shop}2", "two"}};

const std::string ioError = "-IOERR error or timeout reading to target instance";
const std::string targetError = "-ERR Target instance replied with error: ";
const std::string busyKey = targetError + "BUSYKEY Target key name already exists.";
const std::string outOfMemory = targetError + "OOM command not allowed when used memory > 'maxmemory'.";
const std::string noPermission = "-NOPERM this user has no permissions to run the 'cluster|setslot' command";

/// Every move starts with this. B's MOVED shows that A can reach B and log in there.
const scripted::Line pathTest{R"(A> MIGRATE B "" 0 100 COPY KEYS {shop}1)", targetError + "MOVED 3808 127.0.0.1:1"};

} // namespace

class ScriptedMoveTest : public QObject {
    Q_OBJECT

private:
    /// Runs the move against the script, and fails the test unless exactly the script's commands were sent.
    void play(const std::deque<scripted::Line>& script, const std::vector<Slot>& slots = {shopSlot}) {
        cluster_->setScript(script);
        jobs::Attachment attachment;
        QVERIFY(attachment.open({a().endpoint()}));
        attachment.guard().setLocked(false);
        const QTemporaryDir folder;
        jobs::Journal journal;
        QVERIFY(journal.open(folder.filePath("journal")));
        outcome_ = jobs::migrate(attachment, *attachment.session(), {{a().id(), b().id(), slots}},
                                 {pace_, stop_.get_token()}, journal);
        QStringList expected;
        std::ranges::transform(script, std::back_inserter(expected), &scripted::Line::command);
        const QStringList received = cluster_->received();
        QVERIFY2(received == expected, qPrintable("Sent:\n" + received.join('\n')));
    }

    scripted::Node& a() { return cluster_->a; }
    scripted::Node& b() { return cluster_->b; }
    QString failure() const { return outcome_.result ? QString() : model::reason(outcome_.result.failure()); }

    std::optional<scripted::Cluster> cluster_;
    jobs::Pace pace_;
    std::stop_source stop_;
    jobs::MigrationOutcome outcome_;

private Q_SLOTS:
    void init() {
        cluster_.emplace();
        a().keys = shopKeys;
        pace_.setSlotsPerSecond(jobs::Pace::fullSpeed);
        stop_ = {};
        outcome_ = {};
    }

    void aMoveWithoutFaults() {
        play({
            pathTest,
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)"},
            {"B> CLUSTER SETSLOT 3808 NODE B"},
            {"A> CLUSTER SETSLOT 3808 NODE B"},
        });
        QCOMPARE(failure(), "");
        QCOMPARE(outcome_.slotsMoved, 1U);
        QCOMPARE(outcome_.keysMoved, 2U);
        QCOMPARE(b().keys, shopKeys);
    }

    void anUnreachableTargetOpensNoSlot() {
        const scripted::Line unreachable{pathTest.command, "-IOERR error or timeout connecting to the client"};
        play({unreachable, unreachable, unreachable});
        QVERIFY2(failure().contains("cannot reach"), qPrintable(failure()));
        QVERIFY(outcome_.left == model::setOf({shopSlot}) && outcome_.open.none());
    }

    void afterIoErrTheLateCopiesAreRemovedSoADeletedKeyStaysDeleted() {
        const auto targetRestoresBothKeysLate = [this] {
            b().keys = shopKeys;
            b().hasMigrateClient = true;
        };
        const auto aClientDeletesKey2 = [this] { a().keys.erase("{shop}2"); };
        play({
            pathTest,
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)", ioError, targetRestoresBothKeysLate},
            {"B> CLUSTER SETSLOT 3808 IMPORTING A", "+OK", aClientDeletesKey2},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {"B> CLIENT KILL ID 7", ":1"},
            {"B> DEL {shop}1", "+QUEUED"},
            {"B> DEL {shop}2", "+QUEUED"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1)"},
            {"B> CLUSTER SETSLOT 3808 NODE B"},
            {"A> CLUSTER SETSLOT 3808 NODE B"},
        });
        QCOMPARE(failure(), "");
        QCOMPARE(b().keys, (Keys{{"{shop}1", "one"}}));
        QCOMPARE(outcome_.conflicts.keys(), Names{"{shop}2"});
        QVERIFY(outcome_.conflicts.describe().front().contains("The copies are removed"));
    }

    void afterBusyKeyAnEqualCopyIsDeletedAndTheKeySentAgain() {
        const auto key1MovesAndKey2IsThereAlready = [this] {
            cluster_->moveKeyToB("{shop}1");
            b().keys["{shop}2"] = "two";
        };
        play({
            pathTest,
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)", busyKey, key1MovesAndKey2IsThereAlready},
            {"B> DEL {shop}2", "+QUEUED"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}2)"},
            {"B> CLUSTER SETSLOT 3808 NODE B"},
            {"A> CLUSTER SETSLOT 3808 NODE B"},
        });
        QCOMPARE(failure(), "");
        QCOMPARE(b().keys, shopKeys);
        QVERIFY(outcome_.conflicts.isEmpty());
    }

    void afterBusyKeyTwoDifferentValuesAreBothKeptAndTheSlotStaysOpen() {
        const auto key1MovesAndKey2HasAnotherValue = [this] {
            cluster_->moveKeyToB("{shop}1");
            b().keys["{shop}2"] = "other";
        };
        play({
            pathTest,
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)", busyKey, key1MovesAndKey2HasAnotherValue},
        });
        QVERIFY2(failure().contains("BUSYKEY") && failure().contains("{shop}2"), qPrintable(failure()));
        QVERIFY(outcome_.open == model::setOf({shopSlot}) && outcome_.conflicts.needAttention());
        QCOMPARE(a().keys, (Keys{{"{shop}2", "two"}}));
        QCOMPARE(b().keys, (Keys{{"{shop}1", "one"}, {"{shop}2", "other"}}));
    }

    void anOomTargetIsTriedThreeTimesAndThenTheSlotIsClosedOnItsSource() {
        play({
            pathTest,
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)", outOfMemory},
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)", outOfMemory},
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)", outOfMemory},
            {"B> CLUSTER SETSLOT 3808 STABLE"},
            {"A> CLUSTER SETSLOT 3808 STABLE"},
        });
        QVERIFY2(failure().contains("OOM command not allowed"), qPrintable(failure()));
        QVERIFY(outcome_.left == model::setOf({shopSlot}) && outcome_.open.none());
        QCOMPARE(a().keys, shopKeys);
    }

    void aRefusedSetSlotSendsNoKeyAndLeavesNoSlotOpen() {
        play({
            pathTest,
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B", noPermission},
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B", noPermission},
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B", noPermission},
            {"B> CLUSTER SETSLOT 3808 STABLE"},
            {"A> CLUSTER SETSLOT 3808 STABLE", noPermission},
        });
        QVERIFY2(failure().contains("refused CLUSTER SETSLOT") && failure().contains("NOPERM"), qPrintable(failure()));
        QVERIFY(outcome_.left == model::setOf({shopSlot}) && outcome_.open.none());
        QCOMPARE(a().keys, shopKeys);
    }

    void aConnectionLostBeforeMigrateRanSendsTheKeysAgain() {
        play({
            pathTest,
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)", scripted::disconnect},
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)"},
            {"B> CLUSTER SETSLOT 3808 NODE B"},
            {"A> CLUSTER SETSLOT 3808 NODE B"},
        });
        QCOMPARE(failure(), "");
        QCOMPARE(b().keys, shopKeys);
        QVERIFY(outcome_.conflicts.isEmpty());
    }

    void aConnectionLostAfterMigrateRanOnlyClosesTheSlot() {
        const auto bothKeysMove = [this] { std::swap(a().keys, b().keys); };
        play({
            pathTest,
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)", scripted::disconnect, bothKeysMove},
            {"B> CLUSTER SETSLOT 3808 IMPORTING A"},
            {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
            {"B> CLUSTER SETSLOT 3808 NODE B"},
            {"A> CLUSTER SETSLOT 3808 NODE B"},
        });
        QCOMPARE(failure(), "");
        QCOMPARE(b().keys, shopKeys);
        QVERIFY(outcome_.conflicts.isEmpty());
    }

    void aCancelFinishesTheOpenSlotAndOpensNoOther() {
        const auto theUserCancels = [this] { stop_.request_stop(); };
        // At this pace, slots are opened one at a time.
        pace_.setSlotsPerSecond(16);
        play(
            {
                pathTest,
                {"B> CLUSTER SETSLOT 3808 IMPORTING A", "+OK", theUserCancels},
                {"A> CLUSTER SETSLOT 3808 MIGRATING B"},
                {R"(A> MIGRATE B "" 0 100 KEYS {shop}1 {shop}2)"},
                {"B> CLUSTER SETSLOT 3808 NODE B"},
                {"A> CLUSTER SETSLOT 3808 NODE B"},
            },
            {shopSlot, Slot(3809)});
        QCOMPARE(failure(), "Stopped before the end.");
        QVERIFY(outcome_.left == model::setOf({Slot(3809)}) && outcome_.open.none());
        QCOMPARE(b().keys, shopKeys);
    }
};

QTEST_GUILESS_MAIN(ScriptedMoveTest)
#include "scripted_move_test.moc"
