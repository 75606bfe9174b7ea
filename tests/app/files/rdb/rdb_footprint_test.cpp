#include "snapshots.h"

#include <QTest>

using namespace support;

namespace {

/// The script makes `key`. Its `n` runs from `smallest` to `largest` over the keys, and `text(size)` is new each time.
struct Shape {
    const char* name;
    int smallest;
    int largest;
    const char* script;
    const char* needs = "SET";
};

const Shape shapes[] = {
    // Valkey keeps an integer as a number when a client sets it, but as text when a script does.
    {"string, integer", 1, 18, "call('INCRBY', key, string.rep('7', n))"},
    {"string, short", 0, 44, "call('SET', key, text(n))"},
    {"string, medium", 45, 300, "call('SET', key, text(n))"},
    {"string, long and compressible", 300, 100000, "call('SET', key, string.rep('a', n))"},
    {"string, expiring", 0, 120, "call('SET', key, text(n), 'EX', 9999)"},
    {"string, long name", 20, 200, "call('SET', key .. text(n), text(20))"},
    {"list, small", 1, 20, "for i = 1, n do call('RPUSH', key, text(12)) end"},
    {"list, large", 200, 1000, "for i = 1, n do call('RPUSH', key, text(40)) end"},
    {"set, few integers", 1, 100, "for i = 1, n do call('SADD', key, i * 1000) end"},
    {"set, many integers", 513, 1100, "for i = 1, n do call('SADD', key, i) end"},
    {"set, small", 1, 30, "for i = 1, n do call('SADD', key, text(12)) end"},
    {"set, large", 129, 800, "for i = 1, n do call('SADD', key, text(20)) end"},
    {"set, just after its table doubled", 256, 258, "for i = 1, n do call('SADD', key, text(12)) end"},
    {"zset, small", 1, 50, "for i = 1, n do call('ZADD', key, i / 4, text(12)) end"},
    {"zset, large", 129, 600, "for i = 1, n do call('ZADD', key, i, text(20)) end"},
    {"zset, long members", 1, 20, "for i = 1, n do call('ZADD', key, i, text(90)) end"},
    {"hash, small", 1, 30, "for i = 1, n do call('HSET', key, 'f' .. i, text(20)) end"},
    {"hash, large", 513, 1100, "for i = 1, n do call('HSET', key, 'f' .. i, text(20)) end"},
    {"hash, long values", 1, 30, "for i = 1, n do call('HSET', key, 'f' .. i, text(65 + 7 * i)) end"},
    {"hash, small and expiring", 1, 30, "for i = 1, n do call('HSETEX', key, 'EX', 9999, 'FIELDS', 1, i, text(9)) end",
     "HSETEX"},
    {"hash, large and expiring", 20, 600,
     "for i = 1, n do call('HSETEX', key, 'EX', 9999 + i, 'FIELDS', 1, 'f' .. i, text(70)) end", "HSETEX"},
    {"stream, small", 1, 20, "for i = 1, n do call('XADD', key, '*', 'field', text(20)) end"},
    {"stream, large", 100, 800, "for i = 1, n do call('XADD', key, (1e12 + i * 37) .. '-0', 'field', text(20)) end"},
    {"stream, idle groups", 1, 9,
     "for i = 1, n do call('XGROUP', 'CREATE', key, i, 0, 'MKSTREAM') call('XGROUP', 'CREATECONSUMER', key, i, 'c') "
     "end"},
    {"stream, pending entries", 1, 200, R"(
        call('XGROUP', 'CREATE', key, 'g', 0, 'MKSTREAM')
        for i = 1, n do
            call('XADD', key, (1e12 + math.floor(i / 3) * 90) .. '-' .. i % 3, 'field', i)
            call('XREADGROUP', 'GROUP', 'g', 'c' .. i % 2, 'STREAMS', key, '>')
        end)"},
    {"stream, producers", 1, 90, "for i = 1, n do call('XADD', key, 'IDMP', i % 3, text(16), '*', 'f', i) end",
     "XCFGSET"},
    {"array, dense", 1, 400, "for i = 1, n do call('ARINSERT', key, i % 2 == 0 and i or text(20)) end", "ARSET"},
    {"array, sparse", 1, 40, "for i = 1, n do call('ARSET', key, i * i * 9000, text(5)) end", "ARSET"},
    {"vectorset", 1, 30, "for i = 1, n do call('VADD', key, 'VALUES', 3, i, n, math.random(), text(9)) end", "VADD"},
};

constexpr int keysOfEachShape = 200;

void fill(Server& server, const Shape& shape) {
    const QString script = R"(
        local serial = 0
        local function text(size)
            serial = serial + 1
            return string.sub('t' .. serial .. string.rep('t', size), 1, size)
        end
        local count, smallest, largest = %1, %2, %3
        for index = 0, count - 1 do
            local key = 'key:' .. string.rep('k', index % 20) .. index
            local n = smallest + math.floor((largest - smallest + 1) * index / count)
    )";
    runScript(server,
              script.arg(keysOfEachShape).arg(shape.smallest).arg(shape.largest).toStdString() + shape.script + " end");
}

double totalBytes(const Listing& keys) {
    double total = 0;
    for (const auto& [name, key] : keys) {
        total += static_cast<double>(key.bytes);
    }
    return total;
}

} // namespace

class RdbFootprintTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void estimatesAreCloseToMemoryUsage_data() {
        QTest::addColumn<QString>("engine");
        QTest::addColumn<std::size_t>("shapeIndex");
        for (const QString& engine : stockEngines()) {
            Server server(engine, Server::Mode::Single);
            for (std::size_t index = 0; index < std::size(shapes); ++index) {
                if (hasCommand(server, shapes[index].needs)) {
                    QTest::addRow("%s: %s", qPrintable(engineName(server)), shapes[index].name) << engine << index;
                }
            }
        }
    }

    void estimatesAreCloseToMemoryUsage() {
        QFETCH(QString, engine);
        QFETCH(std::size_t, shapeIndex);
        Server server(engine, Server::Mode::Single);
        fill(server, shapes[shapeIndex]);
        const Listing measured = listKeys(server);
        QCOMPARE(std::ssize(measured), keysOfEachShape);
        const Scanned scanned = scanFile(save(server));
        QCOMPARE(scanned.failure, "");
        QCOMPARE(typesAndNames(scanned.keys), typesAndNames(measured));

        const double error = totalBytes(scanned.keys) / totalBytes(measured) - 1;
        qInfo("%+.1f%%", 100 * error);
        QVERIFY(std::abs(error) <= (measured.begin()->second.type == "string" ? 0.05 : 0.15));
    }
};

QTEST_GUILESS_MAIN(RdbFootprintTest)
#include "rdb_footprint_test.moc"
