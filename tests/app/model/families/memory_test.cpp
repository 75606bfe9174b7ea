#include "support/key_loader.h"
#include "support/stock_cluster.h"

using namespace support;
using enum model::ValueType;

namespace {

const KeyLoad loads[] = {
    {"short strings", 40'000, stringForm(20)},
    {"expiring strings with long names", 20'000, stringForm(100, {60, true})},
    {"strings under one tag", 30'000, stringForm(45), true},
    {"long strings", 200, stringForm(40'000)},
    {"packed hashes", 1'000, collectionForm(Hash, 40, 50)},
    {"hashes of many fields", 60, collectionForm(Hash, 700, 20)},
    {"hashes of long values", 4'000, collectionForm(Hash, 6, 150)},
    {"lists", 150, collectionForm(List, 200, 200)},
    {"small sets", 2'000, collectionForm(Set, 30, 40)},
    {"large sets", 120, collectionForm(Set, 400, 20)},
    {"packed sorted sets", 1'000, collectionForm(SortedSet, 60, 50)},
    {"large sorted sets", 120, collectionForm(SortedSet, 300, 20)},
    {"sessions with UUIDs", 20'000, stringForm(60, {44, true})},
    {"counters", 30'000, ofIntegers(stringForm(6))},
    {"sets of 20 short strings", 2'000, collectionForm(Set, 20, 8)},
    {"sets of integers", 300, ofIntegers(collectionForm(Set, 200, 7))},
    {"hashes with one long field", 3'000, withLongest(collectionForm(Hash, 10, 38), 200)},
    {"short streams", 2'000, collectionForm(Stream, 3, 20)},
    {"long streams", 200, collectionForm(Stream, 250, 100)},
};

double errorOf(double predicted, double real) {
    qInfo("%+.1f%%", 100 * (predicted / real - 1));
    return std::abs(predicted / real - 1);
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        for (const QString& engine : stockEngines()) {
            QVERIFY(nodes_.try_emplace(engine, engine).first->second.awaitService());
            // The model makes no promise for Redis 6, whose tree of key names it only guesses at.
            if (familyOf(nodes_.at(engine).endpoint()) == model::EngineFamily::Redis6) {
                nodes_.erase(engine);
            }
        }
    }

    void predictsUsedMemoryAndMemoryUsage_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<std::size_t>("loadIndex");
        for (const auto& [engine, node] : nodes_) {
            for (std::size_t index = 0; index < std::size(loads); ++index) {
                QTest::addRow("%s: %s", qPrintable(engine), loads[index].name) << engine << index;
            }
        }
    }

    void predictsUsedMemoryAndMemoryUsage() {
        QFETCH(QString, engine);
        QFETCH(std::size_t, loadIndex);
        const KeyLoad& load = loads[loadIndex];
        const model::Endpoint node = nodes_.at(engine).endpoint();
        const auto real = measure(node, load);
        QVERIFY(real);
        const MemoryFigures predicted = predict(familyOf(node), load.form, contentsOf(load));
        const double tolerance = load.form.type == String ? 0.05 : 0.10;
        QVERIFY(errorOf(predicted.usedBytes, real->usedBytes) <= tolerance);
        QVERIFY(errorOf(predicted.usageBytes, real->usageBytes) <= tolerance);
    }

    void predictsUsedMemoryFromAMeasuredKey_data() { addEngines(); }

    void predictsUsedMemoryFromAMeasuredKey() {
        QFETCH(QString, engine);
        const KeyLoad load{"strings", 40'000, stringForm(40, {24, true})};
        const model::Endpoint node = nodes_.at(engine).endpoint();
        const auto real = measure(node, load);
        QVERIFY(real);
        const model::EngineFamily family = familyOf(node);
        const model::PrimaryContents contents = contentsOf(load);
        const double predicted = contents.keys * model::costOfMeasured(family, real->usageBytes).memoryBytes +
                                 overheadBytes(family, contents);
        QVERIFY(errorOf(predicted, real->usedBytes) <= 0.05);
    }

    void countsTheBacklogOfAPrimaryWithAReplica_data() { addEngines(); }

    void countsTheBacklogOfAPrimaryWithAReplica() {
        QFETCH(QString, engine);
        const StockCluster cluster(engine, 1);
        QVERIFY(cluster.isReady());
        const model::Endpoint node = cluster[replicatedLoadNode].endpoint();
        const auto real = measure(node, replicatedLoad);
        QVERIFY(real);
        QVERIFY(errorOf(predict(familyOf(node), replicatedLoad.form, replicatedContents()).usedBytes,
                        real->usedBytes) <= 0.05);
    }

private:
    void addEngines() const {
        QTest::addColumn<QString>("engine");
        for (const auto& [engine, node] : nodes_) {
            QTest::newRow(qPrintable(engine)) << engine;
        }
    }

    std::map<QString, LoneNode> nodes_;
};

QTEST_GUILESS_MAIN(MemoryTest)
#include "memory_test.moc"
