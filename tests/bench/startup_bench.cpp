// From nothing to six nodes that report ok, know every replica and are in sync: slotlab beside redis-cli.
#include "bench/figures.h"
#include "support/stock_tools.h"

#include <QElapsedTimer>
#include <QTest>

#include <list>

namespace {

constexpr int rounds = 5;
constexpr int nodeCount = 6;

double withSlotlab(const QStringList& options) {
    QElapsedTimer timer;
    timer.start();
    QProcess lab;
    lab.start(SLOTLAB_BIN_DIR "/slotlab", QStringList{"lab", "--port", "8101"} + options);
    if (!lab.waitForReadyRead(120000) || !lab.readLine().startsWith("ready")) {
        qFatal("slotlab lab did not become ready: %s", lab.readAllStandardError().constData());
    }
    const auto elapsed = static_cast<double>(timer.elapsed());
    lab.terminate();
    lab.waitForFinished();
    return elapsed;
}

bool isReady(const support::StockServer& server) {
    const QString answers = support::redisCli(server.endpoint(), {}, "CLUSTER INFO\nCLUSTER NODES\nINFO replication\n");
    return answers.contains("cluster_state:ok") && answers.count(QRegularExpression("[ ,]slave ")) == nodeCount / 2 &&
           !answers.contains("master_link_status:down");
}

/// With the settings of a lab, so that only the way of forming the cluster differs.
std::pair<double, double> withRedisCli() {
    std::vector<std::pair<lab::PortClaim, lab::PortClaim>> ports;
    std::list<support::StockServer> servers;
    QStringList create{"--cluster", "create"};
    QElapsedTimer timer;
    timer.start();
    for (int index = 0; index < nodeCount; ++index) {
        servers.emplace_back(ports.emplace_back(*lab::PortClaim::nextPair(8101)).first.port(),
                             QStringList{"--cluster-enabled", "yes", "--cluster-node-timeout", "2000",
                                         "--repl-diskless-sync-delay", "0"});
        create << servers.back().endpoint().text();
    }
    if (!std::ranges::all_of(servers, &support::StockServer::awaitAnswer)) {
        qFatal("redis-server did not start");
    }
    support::redisCli(servers.front().endpoint(), create << "--cluster-replicas" << "1" << "--cluster-yes");
    const auto returned = static_cast<double>(timer.elapsed());
    if (!QTest::qWaitFor([&] { return std::ranges::all_of(servers, isReady); }, 60000)) {
        qFatal("redis-cli's cluster did not become ready");
    }
    return {returned, static_cast<double>(timer.elapsed())};
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    std::vector<double> ours;
    std::vector<double> oursOnRedis;
    std::vector<double> returned;
    std::vector<double> ready;
    for (int round = 0; round < rounds; ++round) {
        ours.push_back(withSlotlab({}));
        oursOnRedis.push_back(withSlotlab({"--engine", "redis-server"}));
        std::tie(returned.emplace_back(), ready.emplace_back()) = withRedisCli();
    }
    bench::print("slotlab lab, until ready", ours, "ms");
    bench::print("slotlab lab --engine redis-server, until ready", oursOnRedis, "ms");
    bench::print("redis-cli --cluster create, until it returns", returned, "ms");
    bench::print("redis-cli --cluster create, until ready", ready, "ms");
    std::printf("slotlab is ready %.1f times sooner\n", bench::percentile(ready, 0.5) / bench::percentile(ours, 0.5));
    bench::print("slotlab lab with 90 nodes, until ready", {withSlotlab({"--primaries", "30", "--replicas", "2"})},
                 "ms");
}
