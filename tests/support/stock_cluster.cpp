#include "support/stock_cluster.h"

#include <QRegularExpression>
#include <QTest>

namespace support {
namespace {

int rdbVersionOf(const QString& engine) {
    const ReservedPort port;
    const StockServer server(port.number(), {}, engine);
    if (!server.awaitAnswer() || redisCli(server.endpoint(), {"SAVE"}) != "OK") {
        qFatal("%s did not save a file", qPrintable(engine));
    }
    // The file starts with REDIS0010 or VALKEY080.
    return readFile(server.path("dump.rdb")).mid(6, 3).toInt();
}

} // namespace

void addStockEngineRows() {
    QTest::addColumn<QString>("engine");
    for (const QString& engine : stockEngines()) {
        QTest::newRow(qPrintable(engine)) << engine;
    }
}

QStringList enginesWithNewerDumps() {
    const int systemVersion = rdbVersionOf("redis-server");
    QStringList engines = stockEngines();
    engines.removeIf([&](const QString& engine) { return rdbVersionOf(engine) <= systemVersion; });
    return engines;
}

QStringList codesOf(const model::Findings& findings) {
    QStringList codes;
    std::ranges::transform(findings, std::back_inserter(codes), &model::Finding::codeText);
    return codes;
}

StockCluster::StockCluster(const QString& program, int replicas, const QStringList& arguments, QStringList tlsForCli)
    : StockNodes(std::move(tlsForCli)) {
    QStringList create{"--cluster", "create"};
    for (int index = 0; index < 3 * (1 + replicas); ++index) {
        create << addNode(program, 8601, arguments).endpoint().text();
    }
    const auto allMatch = [this](const QString& line, const QString& words) {
        return QTest::qWaitFor(
            [&] {
                std::size_t index = 0;
                while (index < size() && ask(index, line).contains(QRegularExpression(words))) {
                    ++index;
                }
                return index == size();
            },
            30000);
    };
    isReady_ = allMatch("PING", "PONG") &&
               runCli(0, create << "--cluster-replicas" << QString::number(replicas) << "--cluster-yes")
                   .contains("All 16384 slots covered") &&
               allMatch("CLUSTER INFO", "cluster_state:ok") &&
               allMatch("INFO replication", "role:master|master_link_status:up") &&
               allMatch("CLUSTER NODES", u"(?s)(slave.*){%1}"_s.arg(3 * replicas));
}

double StockCluster::sum(std::size_t first, std::size_t end, const QString& field) const {
    double total = 0;
    for (std::size_t index = first; index < end; ++index) {
        total += infoNumber(ask(index, "INFO all"), field);
    }
    return total;
}

bool StockCluster::fill(int count, const std::function<Key(int)>& keyOf) const {
    const auto set = [&keyOf](int index) {
        const Key key = keyOf(index);
        return model::Command{"SET", key.name, std::string(key.valueBytes, 'v')};
    };
    if (!pipeToOwners(count, set)) {
        return false;
    }
    return size() == 3 || QTest::qWaitFor([this] { return sum(0, 3, "db0") == sum(3, 6, "db0"); }, 60000);
}

StockCluster::Key incidentKey(int index) {
    const std::size_t chance = std::hash<std::string>()(std::to_string(index)) % 100;
    return {(index % 5 == 0 ? "user:" : "order:{shop}:") + std::to_string(index), chance < 70   ? 20 + chance
                                                                                  : chance < 97 ? 300
                                                                                                : std::size_t{2000}};
}

} // namespace support
