// The real window on large clusters: opening a saved topology of 1,000 nodes, and watching 100 real shards.
#include "bench/figures.h"
#include "bench/frames.h"
#include "model/topology/member_list.h"
#include "support/stock_cluster.h"
#include "support/window_driver.h"

#include <thread>

using namespace bench;
using namespace std::chrono_literals;
using namespace support;

namespace {

void measureTopology() {
    wire::NodesText view = model::viewOf(model::evenCluster(500));
    for (std::size_t index = 0; index < 500; ++index) {
        wire::NodeLine& primary = view.nodes[index];
        primary.host = "192.0.2." + std::to_string(index % 250);
        primary.port = static_cast<std::uint16_t>(7000 + index / 250);
        wire::NodeLine replica = primary;
        replica.id = *model::NodeId::parse('f' + primary.id.text().substr(1));
        replica.host = "198.51.100." + std::to_string(index % 250);
        replica.flags = {static_cast<std::uint16_t>(wire::NodeFlag::Replica)};
        replica.primary = primary.id;
        replica.slots.clear();
        view.nodes.push_back(replica);
    }
    const QTemporaryDir folder;
    const QString path = writeFile(folder, "nodes.txt", QByteArray::fromStdString(wire::formatNodesText(view)));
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
    require(ui.card("A") && ui.snapshot()->nodes.size() == 1000);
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
