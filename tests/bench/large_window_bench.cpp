// The real window on large clusters: opening a saved topology of 1,000 nodes, and watching 100 real shards.
#include "bench/figures.h"
#include "bench/frames.h"
#include "support/stock_cluster.h"
#include "support/topology_text.h"
#include "support/window_driver.h"

#include <thread>

using namespace bench;
using namespace std::chrono_literals;
using namespace support;

namespace {

void measureTopology() {
    const QTemporaryDir folder;
    const QString path = writeFile(folder, "nodes.txt", topologyText(500));
    WindowDriver ui;
    run(200ms);
    QElapsedTimer timer;
    timer.start();
    ui.window().state().source.readFiles({path});
    while (!ui.window().state().source.isOpen()) {
        run(1ms);
    }
    ui.window().repaint();
    const double took = millisecondsOn(timer);
    require(ui.find("overview") && ui.snapshot()->nodes.size() == 1000);
    std::printf("a saved topology of 1,000 nodes, until it is painted: %.0f ms\n", took);
}

void measureHundredShards(TimedApplication& application) {
    std::vector<std::pair<lab::PortClaim, lab::PortClaim>> ports;
    std::list<StockServer> servers;
    QStringList create{"--cluster", "create"};
    for (int index = 0; index < 100; ++index) {
        create << servers
                      .emplace_back(ports.emplace_back(*lab::PortClaim::nextPair(8601)).first.port(),
                                    QStringList{"--cluster-enabled", "yes"})
                      .endpoint()
                      .text();
    }
    require(std::ranges::all_of(servers, &StockServer::awaitAnswer));
    const model::Endpoint seed = servers.front().endpoint();
    require(redisCli(seed, create << "--cluster-yes").contains("All 16384 slots covered"));
    run(3s);
    const std::jthread writer([&seed](const std::stop_token& stop) {
        for (int next = 0; !stop.stop_requested(); QThread::msleep(200)) {
            QByteArray commands;
            for (const int end = next + 500; next < end; ++next) {
                commands += (next % 20 == 0 ? "SET order:{shop}:" : "SET user:") + QByteArray::number(next) + " v\n";
            }
            redisCli(seed, {"-c"}, commands);
        }
    });
    WindowDriver ui;
    ui.window().resize(1440, 900);
    ui.window().state().source.attach({seed});
    run(10s);
    require(ui.snapshot()->isSettled() && ui.text("finding").contains("One hash tag"));
    application.frames.clear();
    run(30s);
    bench::print("a frame while 100 shards fill", application.frames, "ms");
}

} // namespace

int main(int argc, char** argv) {
    TimedApplication application(argc, argv);
    model::installTranslation();
    measureTopology();
    measureHundredShards(application);
}
