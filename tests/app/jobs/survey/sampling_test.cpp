// Surveys of nodes that are easy to harm or to misjudge: their keys expire, are slow to size, or have huge names.
#include "client/codec.h"
#include "jobs/cluster/attachment.h"
#include "jobs/survey/node_survey.h"
#include "jobs/survey/survey.h"
#include "support/slotlab_process.h"
#include "support/stock_cluster.h"

#include <QRegularExpression>

using namespace std::chrono_literals;
using namespace support;
using model::Metric;
using model::Survey;

namespace {

const QString withoutScan = "~* +cluster|nodes +cluster|countkeysinslot +randomkey +memory|usage";
const QString withScan = "~* +cluster|nodes +cluster|countkeysinslot +scan +memory|usage";
constexpr std::size_t lastSlotOfFirstNode = 5460;

model::Result<Survey> surveyOf(const client::Target& target, Survey::Depth depth = Survey::Depth::Sample) {
    jobs::Attachment attachment;
    const auto opened = attachment.open(target);
    return opened ? jobs::survey(*attachment.session(), *attachment.awaitFigures(), "test", {depth}) : opened.failure();
}

double bytesIn(const Survey& survey) {
    return static_cast<double>(model::totalLoad(*survey.cluster, Metric::Bytes).value_or(0));
}

/// Zero unless the survey succeeds.
int peakMegabytesOfSurvey(const QStringList& arguments) {
    Slotlab survey(QStringList{"survey", "--json"} + arguments);
    qint64 peakBytes = 0;
    do {
        peakBytes = std::max(peakBytes, memoryBytesOf(survey.processId(), "VmHWM"));
    } while (!survey.waitForFinished(2) && survey.state() != QProcess::NotRunning);
    return survey.json().value("keys").toInt() >= 100 ? static_cast<int>(peakBytes / 1024 / 1000) : 0;
}

} // namespace

class SamplingTest : public QObject {
    Q_OBJECT

public:
    explicit SamplingTest(const QString& engine) : cluster_(engine) { setObjectName(engine); }

private:
    client::Target as(const QString& rules) {
        cluster_.askAll("ACL SETUSER dba reset on >s3cret " + rules);
        return {cluster_.target().seed, "dba", "s3cret"};
    }

    bool sendToFirstNode(const model::Commands& commands) {
        return redisCli(cluster_[0].endpoint(), {"--pipe"}, client::encode(commands)).contains("errors: 0");
    }

    /// In one transaction, so that the node cannot delete any of them before the pause.
    bool pauseAmidExpiredKeys(int count) {
        model::Commands commands{{"MULTI"}};
        for (int index = 0; index < count; ++index) {
            commands.push_back({"SET", "{shop}" + std::to_string(index), "v", "PX", "1"});
        }
        commands.push_back({"CLIENT", "PAUSE", "600000", "WRITE"});
        commands.push_back({"EXEC"});
        return sendToFirstNode(commands);
    }

    /// Of the engines that are tested, Redis 6.2 and 7.0.
    bool canSpin() {
        return cluster_.ask(0, "INFO server").contains(QRegularExpression(R"(redis_version:(6|7\.0)\.)"));
    }

    StockCluster cluster_;

private Q_SLOTS:
    void initTestCase() { QVERIFY(cluster_.isReady()); }

    void init() {
        cluster_.askAll("CLIENT UNPAUSE");
        cluster_.askAll("FLUSHALL");
        cluster_.askAll("CONFIG RESETSTAT");
    }

    void aPausedNodeWhoseKeysHaveExpiredIsNotHung() {
        QVERIFY(pauseAmidExpiredKeys(30'000));
        const client::Target target = as(withoutScan);
        QCOMPARE(Slotlab({"check", target.seed.text(), "--user", "dba"}, {}, "s3cret").status(), 1);
        QCOMPARE(cluster_.sum(0, 3, "cmdstat_randomkey"), 0);

        for (const QString& rules : {withScan, u"~* +@all"_s}) {
            const auto survey = surveyOf(as(rules));
            QVERIFY_DONE(survey);
            QVERIFY2(survey->method().contains("A had all expired"), qPrintable(survey->method()));
        }
        QCOMPARE(cluster_.sum(0, 3, "cmdstat_randomkey"), 0);

        const auto survey = surveyOf(as(withoutScan));
        QVERIFY_DONE(survey);
        QCOMPARE(*model::totalLoad(*survey->cluster, Metric::Keys), 30'000U);
        QCOMPARE(cluster_.ask(0, "PING"), "PONG");
        QCOMPARE(cluster_.sum(0, 1, "cmdstat_randomkey") == 0, canSpin());
        QVERIFY2(!canSpin() || survey->method().contains("needs +scan"), qPrintable(survey->method()));
    }

    /// With one key that never expires, no engine limits its tries.
    void aSampleIsGivenUpWhereRandomKeyStaysSlow() {
        QCOMPARE(cluster_.ask(0, "SET {shop}lasting v"), "OK");
        QVERIFY(pauseAmidExpiredKeys(200'000));
        const auto survey = surveyOf(as(withoutScan));
        QVERIFY_DONE(survey);
        QVERIFY2(survey->method().contains("needs +scan"), qPrintable(survey->method()));
        QVERIFY(cluster_.sum(0, 1, "cmdstat_randomkey") < 2000);
    }

    /// Sizes depend on the slot's number and on how full it is, so a sample that favours some slots is found out.
    void keysThatExpireAreSampledEvenlyByScan() {
        model::Commands commands;
        const auto add = [&commands](const std::string& key, std::size_t valueBytes) {
            if (wire::slotOf(key).index() <= lastSlotOfFirstNode) {
                commands.push_back({"SET", key, std::string(valueBytes, 'v'), "EX", "9999"});
            }
        };
        for (int index = 0; index < 30'000; ++index) {
            const std::string user = "user:" + std::to_string(index);
            add(user, wire::slotOf(user).index() < 2000 ? 900 : 500);
            add("order:{shop}:" + std::to_string(index), 200);
            add("cart:{" + std::to_string(index % 1500) + "}:" + std::to_string(index), 20);
        }
        QVERIFY(sendToFirstNode(commands));
        const auto full = surveyOf(cluster_.target(), Survey::Depth::Full);
        QVERIFY_DONE(full);
        for (const QString& rules : {withScan, u"~* +@all"_s}) {
            const auto sample = surveyOf(as(rules));
            QVERIFY_DONE(sample);
            QVERIFY(sample->depth == Survey::Depth::Sample && sample->caveats.isEmpty());
            // Both bounds are over five standard deviations.
            QVERIFY2(std::abs(bytesIn(*sample) / bytesIn(*full) - 1) < 0.06, qPrintable(sample->method()));
            for (const model::KeyGroup& pattern : full->patterns) {
                const auto found = std::ranges::find(sample->patterns, pattern.name, &model::KeyGroup::name);
                QVERIFY2(found != sample->patterns.end(), pattern.name.c_str());
                QVERIFY2(std::abs(double(found->keys) / double(pattern.keys) - 1) < 0.16, pattern.name.c_str());
            }
        }
        QCOMPARE(cluster_.sum(0, 3, "cmdstat_randomkey"), 0);
    }

    void batchesStartSmallAndFollowTheirTime_data() {
        QTest::addColumn<int>("linkMilliseconds");
        QTest::newRow("near") << 0;
        QTest::newRow("far") << 80;
    }

    /// The answers are real, and the times made up: a key costs 2 µs at first, and then 1 ms.
    void batchesStartSmallAndFollowTheirTime() {
        QFETCH(int, linkMilliseconds);
        QVERIFY(cluster_.fill(15'000, incidentKey));
        jobs::Attachment attachment;
        QVERIFY_DONE(attachment.open(cluster_.target()));
        const model::SnapshotPtr snapshot = attachment.awaitFigures();
        const model::Node& primary = *snapshot->resolve("A");
        const auto session = attachment.session();
        jobs::NodeSurvey survey(jobs::firstKeyspaceOf(primary), jobs::sourcesOfAllKeys(primary, *snapshot), {}, 1000);
        std::vector<std::size_t> quick;
        std::vector<std::size_t> slow;
        model::Clock::duration paused{};
        while (auto batch = survey.nextBatch()) {
            const bool isSlow = survey.keysDone() > 8000;
            if (batch->keys > 0) {
                (isSlow ? slow : quick).push_back(batch->keys);
            }
            survey.takeReplies(session->askMany(batch->to, std::move(batch->commands)),
                               linkMilliseconds * 1ms + batch->keys * (isSlow ? 1000us : 2us));
            paused += survey.pause();
        }
        QCOMPARE(survey.scannedKeys().total(), *primary.report.keys);
        QVERIFY(quick.front() <= 4 && std::ranges::max(quick) >= 1000);
        QVERIFY(slow.size() > 100 && *std::max_element(slow.begin() + 1, slow.end()) <= 20);
        QVERIFY(paused > 500ms);
    }

    void hugeNamesTakeBoundedMemory() {
        QByteArray list = "key,bytes\n";
        model::Commands commands;
        for (int index = 0; index < 100; ++index) {
            const std::string key = std::to_string(index) + std::string(1'000'000, 'k') + "{shop}";
            list += key + ",1\n";
            commands.push_back({"SET", key, "v"});
        }
        QVERIFY(sendToFirstNode(commands));
        QCOMPARE(cluster_.ask(0, "SAVE"), "OK");
        const QTemporaryDir folder;
        const QString address = cluster_.target().seed.text();
        const auto isBounded = [](const QStringList& arguments) {
            const int megabytes = peakMegabytesOfSurvey(arguments);
            qInfo() << megabytes << "MB for" << arguments;
#ifdef __SANITIZE_ADDRESS__
            // ASan keeps freed memory, so the figure says nothing about slotlab.
            return megabytes > 0;
#else
            // The names alone would take 100.
            return megabytes > 0 && megabytes < 100;
#endif
        };
        QVERIFY(isBounded({writeFile(folder, "keys.csv", list)}));
        QVERIFY(isBounded({cluster_[0].path("dump.rdb")}));
        QVERIFY(isBounded({address, "--depth", "full"}));
        QVERIFY(isBounded({address}));

        // Among more keys they are sampled, with the same key drawn many times, and their slot is listed.
        QVERIFY(cluster_.fill(7000, [](int index) { return StockCluster::Key{"user:" + std::to_string(index)}; }));
        QVERIFY(isBounded({address}));
        const auto survey = surveyOf(cluster_.target());
        QVERIFY_DONE(survey);
        QCOMPARE(survey->depth, Survey::Depth::Sample);
        QVERIFY(survey->tags.front().name == "shop" && survey->tags.front().slot == model::Slot(3808));
        QVERIFY(survey->biggest.front().slot == model::Slot(3808));
        QVERIFY(survey->biggest.front().name.size() <= Survey::maxNameBytes);
    }

    void aPrimaryWithNoCountsThatImportsItsFirstSlotIsScanned() {
        QVERIFY(cluster_.fill(10'000, incidentKey));
        jobs::Attachment attachment;
        QVERIFY_DONE(attachment.open(cluster_.target()));
        model::Snapshot snapshot = *attachment.awaitFigures();
        model::Node& importer = snapshot.nodes.front();
        importer.slots.clear();
        importer.openSlots.push_back({.slot = model::Slot(16383), .peer = snapshot.nodes.back().id});
        importer.report.load = {};
        const auto survey = jobs::survey(*attachment.session(), snapshot, "test", {});
        QVERIFY_DONE(survey);
        QCOMPARE(survey->cluster->nodes.front().report.load[Metric::Keys]->total(),
                 cluster_.ask(0, "DBSIZE").toULongLong());
    }
};

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    model::installTranslation();
    int failures = 0;
    for (const QString& engine : stockEngines()) {
        SamplingTest test(engine);
        failures += QTest::qExec(&test, argc, argv);
    }
    return failures;
}

#include "sampling_test.moc"
