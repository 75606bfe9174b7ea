#include "support/stock_cluster.h"

#include "client/codec.h"

#include <QRegularExpression>
#include <QTest>

namespace support {
namespace {

int rdbVersionOf(const QString& engine) {
    const lab::PortClaim port = freePort();
    const StockServer server(port.port(), {}, engine);
    if (!server.awaitAnswer() || redisCli(server.endpoint(), {"SAVE"}) != "OK") {
        qFatal("%s did not save a file", qPrintable(engine));
    }
    // The file starts with REDIS0010 or VALKEY080.
    return contentsOf(server.path("dump.rdb")).mid(6, 3).toInt();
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

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& contents) {
    QFile file(folder.filePath(name));
    return file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size() ? file.fileName() : QString();
}

StockCluster::StockCluster(const QString& program, int replicas, const QStringList& arguments, QStringList tlsForCli)
    : tls_(std::move(tlsForCli)) {
    QStringList create{"--cluster", "create"};
    for (int index = 0; index < 3 * (1 + replicas); ++index) {
        const std::uint16_t port = ports_.emplace_back(*lab::PortClaim::nextPair(8601)).first.port();
        const QString common = "--cluster-enabled yes --cluster-node-timeout 2000 --repl-diskless-sync-delay 0";
        const QString secure = tls_.isEmpty() ? "" : u" --port 0 --tls-port %1 --tls-cluster yes"_s.arg(port);
        create << servers_.emplace_back(port, (common + secure).split(' ') + arguments, program).endpoint().text();
    }
    const auto allSay = [this](const QString& line, const QString& words) {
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
    isReady_ =
        allSay("PING", "PONG") &&
        redisCli(target().seed, tls_ + create << "--cluster-replicas" << QString::number(replicas) << "--cluster-yes")
            .contains("All 16384 slots covered") &&
        allSay("CLUSTER INFO", "cluster_state:ok") && allSay("INFO replication", "role:master|master_link_status:up") &&
        allSay("CLUSTER NODES", u"(?s)(slave.*){%1}"_s.arg(3 * replicas));
}

QString StockCluster::ask(std::size_t index, const QString& line) const {
    return redisCli((*this)[index].endpoint(), tls_ + line.split(' '));
}

void StockCluster::askAll(const QString& line) const {
    for (std::size_t index = 0; index < size(); ++index) {
        ask(index, line);
    }
}

double StockCluster::sum(std::size_t first, std::size_t end, const QString& field) const {
    double total = 0;
    for (std::size_t index = first; index < end; ++index) {
        total += QRegularExpression("\n" + field + R"(:(?:calls=|keys=)?([\d.]+))")
                     .match(ask(index, "INFO all"))
                     .captured(1)
                     .toDouble();
    }
    return total;
}

bool StockCluster::fill(int count, const std::function<Key(int)>& keyOf) const {
    std::array<QByteArray, 3> pipes;
    for (int index = 0; index < count; ++index) {
        const Key key = keyOf(index);
        const std::size_t slot = wire::slotOf(key.name).index();
        pipes.at(slot <= 5460    ? 0
                 : slot <= 10922 ? 1
                                 : 2) += client::encode({{"SET", key.name, std::string(key.valueBytes, 'v')}});
    }
    for (std::size_t index = 0; index < pipes.size(); ++index) {
        if (!redisCli((*this)[index].endpoint(), tls_ + QStringList{"--pipe"}, pipes.at(index)).contains("errors: 0")) {
            return false;
        }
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
