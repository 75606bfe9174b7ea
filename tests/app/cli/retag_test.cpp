#include "jobs/cluster/cluster_lock.h"
#include "model/topology/member_list.h"
#include "support/cluster_client.h"
#include "support/files.h"
#include "support/outcome.h"
#include "support/slotlab_process.h"
#include "support/stock_cluster.h"

#include <QJsonArray>

using namespace support;
using Words = ClusterClient::Words;

namespace {

/// The first primary owns the slot of {shop}.
std::string oldName(const std::string& id) {
    return "order:{shop}:" + id;
}

std::string newName(const std::string& id) {
    return "order:shop:{" + id + '}';
}

QStringList retagArguments(const model::Endpoint& node, const QStringList& options) {
    return QStringList{"retag", node.text(), "--from", "order:{shop}:*", "--to", "order:shop:{*}", "--json", "--yes"} +
           options;
}

QString reasonsIn(const QJsonObject& outcome) {
    QStringList reasons;
    for (const auto& row : outcome["skipped"].toArray()) {
        reasons << row.toObject()["key"].toString() + ": " + row.toObject()["why"].toString();
    }
    reasons.sort();
    return reasons.join('\n');
}

struct Shop {
    explicit Shop(const QString& engine, int replicas = 0, const QStringList& arguments = {})
        : cluster(engine, replicas, arguments) {}

    bool fill(int count, std::size_t valueBytes = 10) const {
        return cluster.isReady() && cluster.fill(count, [=](int index) {
            return StockCluster::Key{oldName(std::to_string(index)), valueBytes};
        });
    }

    QJsonObject retag(const QStringList& options, int status = 0, const QString& password = {}) const {
        Slotlab run(retagArguments(cluster[0].endpoint(), options), {}, password);
        run.waitForFinished(4 * timeoutMs);
        if (run.status() != status) {
            qWarning().noquote() << run.readAllStandardError();
        }
        return run.json(status);
    }

    int countOld() const { return cluster.ask(0, "CLUSTER COUNTKEYSINSLOT 3808").toInt(); }
    QString show(const Words& words) const {
        QStringList arguments{"-c"};
        std::ranges::transform(words, std::back_inserter(arguments), QString::fromStdString);
        QStringList lines = redisCli(cluster[0].endpoint(), arguments).split('\n');
        lines.removeIf([](const QString& line) { return line.startsWith("->"); });
        lines.sort();
        return lines.join(' ');
    }

    StockCluster cluster;
    ClusterClient client{cluster[0].endpoint().port};
};

} // namespace

class RetagTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addStockEngineRows(); }

    void everyTypeIsCopiedWithItsExpiryAndThenDeleted() {
        QFETCH_GLOBAL(QString, engine);
        Shop shop(engine, 1);
        QVERIFY(shop.fill(3000));
        // Each collection comes in a compact encoding, and in one whose order differs from node to node.
        const std::map<std::string, Words> readers{{"HSET", {"HGETALL"}},
                                                   {"SADD", {"SMEMBERS"}},
                                                   {"RPUSH", {"LRANGE", "0", "-1"}},
                                                   {"ZADD", {"ZRANGE", "0", "-1", "WITHSCORES"}},
                                                   {"XADD", {"XRANGE", "-", "+"}},
                                                   {"PFADD", {"PFCOUNT"}}};
        std::map<std::string, QString> contents;
        const auto show = [&](const std::string& key, const std::string& id) {
            Words words = readers.at(id.substr(0, id.find('-')));
            words.insert(words.begin() + 1, key);
            return shop.show(words);
        };
        for (const auto& [writer, reader] : readers) {
            for (const int size : {3, 700}) {
                const std::string id = writer + '-' + std::to_string(size);
                for (int element = 0; element < size; ++element) {
                    Words words{writer, oldName(id), std::to_string(element), "v" + std::to_string(element)};
                    words.insert(words.begin() + 2, writer == "XADD" ? 1 : 0, "*");
                    shop.client.ask(words);
                }
                contents[id] = show(oldName(id), id);
            }
        }
        const std::string binary("\xff\0\r\n", 4);
        shop.client.ask({"SET", oldName(binary), binary, "EX", "5000"});
        shop.client.ask({"EXPIRE", oldName("HSET-700"), "7000"});

        const QJsonObject preview = shop.retag({});
        QVERIFY(preview["imbalance"]["keys"]["before"] == 3 && preview["imbalance"]["bytes"]["after"].toDouble() < 2);
        QVERIFY(shop.retag({"--copy", "--dry-run"})["old_keys"] == 3013 && shop.cluster.sum(1, 3, "db0") == 0);
        QVERIFY(reasonsIn(shop.retag({"--delete-old"}, 1)).contains("no copy") && shop.countOld() == 3013);
        QCOMPARE(shop.retag({"--copy"})["copied"], 3013);
        QCOMPARE(shop.cluster.sum(3, 6, "db0"), 2 * 3013);
        QCOMPARE(shop.retag({"--copy"})["already_copied"], 3013);
        QCOMPARE(shop.retag({"--delete-old"})["deleted"], 3013);

        QCOMPARE(shop.cluster.sum(0, 3, "db0"), 3013);
        for (const auto& [id, expected] : contents) {
            QCOMPARE(show(newName(id), id), expected);
        }
        QCOMPARE(shop.client.ask({"GET", newName(binary)}), binary);
        QVERIFY(std::abs(std::stoi(shop.client.ask({"TTL", newName(binary)})) - 4950) <= 50);
        QVERIFY(std::abs(std::stoi(shop.client.ask({"TTL", newName("HSET-700")})) - 6950) <= 50);
        QCOMPARE(shop.client.ask({"TTL", newName("1")}), "-1");
    }

    void noClientsWriteIsLost_data() {
        QTest::addColumn<QString>("rights");
        QTest::newRow("with scripts") << "+@all";
        QTest::newRow("with transactions") << "+@all -@scripting";
    }

    void noClientsWriteIsLost() {
        QFETCH_GLOBAL(QString, engine);
        QFETCH(QString, rights);
        Shop shop(engine);
        QVERIFY(shop.fill(20));
        shop.cluster.askAll("ACL SETUSER dba on >pw ~* " + rights);
        const auto retag = [&](const QStringList& options, int status) {
            return shop.retag(options + QStringList{"--user", "dba"}, status, "pw");
        };
        const auto get = [&](const std::string& key) { return shop.client.ask({"GET", key}); };
        QCOMPARE(retag({"--delete-old"}, 1)["deleted"], 0);
        shop.client.ask({"SET", newName("1"), "theirs"});
        shop.client.ask({"SADD", newName("2"), "theirs"});
        QCOMPARE(reasonsIn(retag({"--copy"}, 1)), "order:{shop}:1: The new name already holds a different value.\n"
                                                  "order:{shop}:2: The new name already holds a different value.");

        // The application goes on with the old names.
        shop.client.ask({"SET", oldName("3"), "later"});
        shop.client.ask({"EXPIRE", oldName("4"), "9000"});
        shop.client.ask({"DEL", oldName("5")});
        QVERIFY(retag({"--copy"}, 1)["copied"] == 2 && get(newName("3")) == "later" && !get(newName("5")).empty());
        QVERIFY(std::stoi(shop.client.ask({"TTL", newName("4")})) > 8000);
        Slotlab early(retagArguments(shop.cluster[0].endpoint(), {"--delete-old", "--dry-run"}));
        QVERIFY(early.status() == 0 && early.readAllStandardError().contains("have been deleted since: 1."));
        QVERIFY(retag({"--copy", "--copy-deletions"}, 1)["copies_deleted"] == 1 && get(newName("5")).empty());

        // Most of it has switched, and one client has not.
        shop.client.ask({"SET", newName("6"), "switched"});
        shop.client.ask({"SET", oldName("7"), "straggler"});
        shop.client.ask({"DEL", newName("8")});
        const QJsonObject outcome = retag({"--delete-old"}, 1);
        QVERIFY2(outcome["deleted"] == 15 && reasonsIn(outcome).contains(":7: The old key has changed") &&
                     reasonsIn(outcome).contains(":8: Its copy has been deleted"),
                 qPrintable(reasonsIn(outcome)));
        QVERIFY(get(newName("1")) == "theirs" && get(newName("6")) == "switched" && get(oldName("7")) == "straggler");
        QVERIFY(get(oldName("6")).empty() && !get(oldName("8")).empty() && !get(oldName("1")).empty());
        QVERIFY(reasonsIn(retag({"--copy"}, 1)).contains(":8: Its copy has been deleted") && get(newName("8")).empty());
        QVERIFY(Slotlab(retagArguments(shop.cluster[0].endpoint(), {"--copy", "--copy-deletions"}))
                    .errorOutput()
                    .contains("has begun to delete"));
    }

    void allMissingRightsAreNamedBeforeAnythingIsWritten() {
        QFETCH_GLOBAL(QString, engine);
        Shop shop(engine);
        QVERIFY(shop.fill(20));
        shop.client.ask({"HSET", oldName("cart"), "item", "1"});
        const auto refusalWith = [&](const QString& rights) {
            shop.cluster.askAll("ACL SETUSER dba reset on >pw " + rights);
            return Slotlab(retagArguments(shop.cluster[0].endpoint(), {"--copy", "--user", "dba"}), {}, "pw")
                .errorOutput();
        };
        QVERIFY_SAYS(refusalWith("~order:* +@all -pttl -unlink -restore -set -eval -watch"),
                     "right to PTTL, UNLINK, RESTORE, SET, WATCH on A");
        QVERIFY_SAYS(refusalWith("~order:* +@all -scan -dump"), "right to SCAN, DUMP on A");
        QVERIFY_SAYS(refusalWith("~order:{shop}:* +@all"), "may not use keys such as");
        QCOMPARE(shop.cluster.sum(0, 3, "db0"), 21);

        const QString manual = readFile(SLOTLAB_CASES_DIR "/../../docs/retag.md");
        shop.cluster.askAll("ACL SETUSER dba reset on >pw ~order:{shop}:* ~order:shop:* " +
                            manual.section("The account needs `", 1).section('`', 0, 0));
        QCOMPARE(shop.retag({"--copy", "--delete-old", "--user", "dba"}, 0, "pw")["deleted"], 21);
    }

    void aFullSourceIsEmptied_data() {
        QTest::addColumn<QString>("policy");
        QTest::newRow("noeviction") << "noeviction";
        QTest::newRow("volatile-lru") << "volatile-lru";
    }

    void aFullSourceIsEmptied() {
        QFETCH_GLOBAL(QString, engine);
        QFETCH(QString, policy);
        Shop shop(engine, 0, {"--maxmemory-policy", policy});
        QVERIFY(shop.fill(9000, 1000));
        shop.cluster.ask(
            0, u"CONFIG SET maxmemory %1"_s.arg(static_cast<qint64>(shop.cluster.sum(0, 1, "used_memory") * 0.9)));
        QVERIFY(shop.client.ask({"SET", oldName("more"), "1"}).starts_with("-OOM"));
        const QJsonObject first = shop.retag({"--copy"}, 1);
        QVERIFY(reasonsIn(first).contains("no room") && first["copied"].toInt() > 5500);
        QCOMPARE(first["copied"].toInt() + first["skipped_count"].toInt(), 9000);
        QCOMPARE(shop.retag({"--delete-old"}, 1)["deleted"], first["copied"]);
        QCOMPARE(shop.retag({"--copy", "--delete-old"})["deleted"], first["skipped_count"]);
        QCOMPARE(shop.cluster.sum(0, 3, "db0"), 9000);
        QCOMPARE(shop.client.ask({"SET", oldName("more"), "1"}), "OK");
    }

    void itGoesOnAfterAKill() {
        QFETCH_GLOBAL(QString, engine);
        Shop shop(engine);
        QVERIFY(shop.fill(40'000));
        const auto killOnceBegun = [&](const QString& step, const std::function<bool()>& hasBegun) {
            Slotlab run(retagArguments(shop.cluster[0].endpoint(), {step, "--latency", "1"}));
            while (!hasBegun() && isRunning(run.processId())) {
            }
            run.kill();
            return run.status() == -1;
        };
        const auto countOn = [&](std::size_t node) {
            return std::stoi(shop.client.askNode(shop.cluster[node].endpoint().port, {{"DBSIZE"}})[0]);
        };
        QVERIFY(killOnceBegun("--copy", [&] { return countOn(1) > 500; }));
        // Every copy so far is outdated, even one whose reply was never read.
        QVERIFY(shop.fill(40'000, 20));
        QCOMPARE(shop.retag({"--copy"})["copied"], 40'000);
        const int before = countOn(0);
        QVERIFY(killOnceBegun("--delete-old", [&] { return countOn(0) < before - 500; }));
        QVERIFY(shop.retag({"--delete-old"})["deleted"].toInt() > 0);
        QVERIFY(shop.cluster.sum(0, 3, "db0") == 40'000 && shop.client.ask({"STRLEN", newName("39999")}) == "20");
    }

    void whatCouldDoHarmIsRefused() {
        QFETCH_GLOBAL(QString, engine);
        Shop shop(engine);
        QVERIFY(shop.fill(6000, 1000));
        const model::Endpoint first = shop.cluster[0].endpoint();
        const auto refusal = [&](const QString& from, const QString& to) {
            return Slotlab({"retag", first.text(), "--from", from, "--to", to, "--copy", "--yes", "--json"})
                .errorOutput();
        };
        shop.client.ask({"SET", "pair:1:23", "a"});
        shop.client.ask({"SET", "pair:12:3", "b"});
        QVERIFY(refusal("pair:*:*", "pair:{**}").contains("would both become pair:{123}"));
        QVERIFY(refusal("pair:*:*", "pair:{*}").contains("would get the same name"));
        Slotlab unconfirmed({"retag", first.text(), "--from", "pair:*", "--to", "{pair}:*", "--copy", "--json"});
        unconfirmed.closeWriteChannel();
        QCOMPARE(unconfirmed.status(), 2);
        {
            const auto view = wire::parseNodesText(shop.cluster.ask(0, "CLUSTER NODES").toStdString() + '\n');
            const auto lock = jobs::ClusterLock::take(model::snapshotOf(*view));
            QVERIFY(lock && refusal("pair:*", "{pair}:*").contains("Another slotlab"));
        }
        shop.cluster.ask(1, u"CONFIG SET maxmemory %1"_s.arg(
                                static_cast<qint64>(shop.cluster.sum(1, 2, "used_memory")) + 1'000'000));
        QVERIFY(refusal("order:{shop}:*", "order:shop:{*}").contains("lacks room"));
        QCOMPARE(shop.cluster.sum(0, 3, "db0"), 6002);

        shop.cluster.ask(1, "CONFIG SET maxmemory 0");
        shop.client.ask({"SETRANGE", oldName("big"), "3000000", "x"});
        const QStringList strict{"--copy", "--node-timeout", "200"};
        QVERIFY(reasonsIn(shop.retag(strict, 1)).startsWith("order:{shop}:big: Reading so large a key"));
        QCOMPARE(shop.retag(strict + QStringList{"--allow-stall"})["copied"], 1);
    }
};

QTEST_GUILESS_MAIN(RetagTest)
#include "retag_test.moc"
