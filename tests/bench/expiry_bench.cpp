// A client's worst wait while a million keys of its primary expire together, with and without surveys.
#include "bench/figures.h"
#include "client/codec.h"
#include "support/slotlab_process.h"
#include "support/stock_cluster.h"

#include <QTcpSocket>

#include <thread>

using namespace std::chrono_literals;
using namespace support;

namespace {

using WallClock = std::chrono::system_clock;

/// As long as a Unix time in milliseconds, which takes its place.
constexpr auto expiryMark = "<expiry time>";

/// SETs of keys that lie on the first primary.
QByteArray commandsToLoad(const std::string& prefix, int count, const model::Command& options) {
    constexpr std::size_t lastSlot = 5460;
    QByteArray commands;
    for (int index = 0; count > 0; ++index) {
        const std::string key = prefix + std::to_string(index);
        if (wire::slotOf(key).index() <= lastSlot) {
            model::Command set{"SET", key, "v"};
            set.insert(set.end(), options.begin(), options.end());
            commands += client::encode({set});
            --count;
        }
    }
    return commands;
}

/// Gives the moment at which the keys expire.
WallClock::time_point load(const StockCluster& cluster, QByteArray commands) {
    // Enough to load them on a busy machine.
    const auto expiry = WallClock::now() + 10s;
    commands.replace(expiryMark, QByteArray::number(qint64{expiry.time_since_epoch() / 1ms}));
    if (!redisCli(cluster[0].endpoint(), {"--pipe"}, commands).contains("errors: 0") || WallClock::now() > expiry) {
        qFatal("the keys were not loaded before they expired");
    }
    return expiry;
}

/// Sends a GET every millisecond.
double worstWaitMilliseconds(const model::Endpoint& node, const std::stop_token& stop) {
    QTcpSocket socket;
    socket.connectToHost(QHostAddress::LocalHost, node.port);
    std::chrono::duration<double, std::milli> worst{};
    while (!stop.stop_requested()) {
        const model::Time sentAt = model::Clock::now();
        socket.write("GET {shop}\r\n");
        if (!socket.waitForReadyRead(60'000) || socket.readAll() != "$-1\r\n") {
            qFatal("the client got no answer");
        }
        worst = std::max<decltype(worst)>(worst, model::Clock::now() - sentAt);
        std::this_thread::sleep_for(1ms);
    }
    return worst.count();
}

/// One survey follows another for three seconds from the moment of expiry.
double measure(const StockCluster& cluster, const QByteArray& commands, bool surveys) {
    const auto expiry = load(cluster, commands);
    std::this_thread::sleep_until(expiry);
    const std::stop_source stop;
    auto worst = std::async(std::launch::async, worstWaitMilliseconds, cluster[0].endpoint(), stop.get_token());
    while (surveys && WallClock::now() < expiry + 3s) {
        if (Slotlab({"survey", cluster.target().seed.text(), "--json"}).status() != 0) {
            qFatal("the survey failed");
        }
    }
    std::this_thread::sleep_until(expiry + 3s);
    stop.request_stop();
    return worst.get();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QByteArray commands = commandsToLoad("token:", 1'000'000, {"PXAT", expiryMark});
    for (const QString& engine : stockEngines()) {
        const StockCluster cluster(engine);
        if (!cluster.isReady()) {
            qFatal("the cluster did not form");
        }
        // With few lasting keys the sample is by SCAN. With just over half it is by RANDOMKEY, at its slowest.
        for (const int lastingKeys : {1000, 1'050'000}) {
            redisCli(cluster[0].endpoint(), {"--pipe"}, commandsToLoad("user:", lastingKeys, {}));
            std::vector<double> alone;
            std::vector<double> surveyed;
            for (int round = 0; round < 3; ++round) {
                alone.push_back(measure(cluster, commands, false));
                surveyed.push_back(measure(cluster, commands, true));
            }
            std::printf("%s, with %d keys that do not expire\n", qPrintable(engine), lastingKeys);
            bench::print("a client's worst wait with no survey", alone, "ms");
            bench::print("with surveys", surveyed, "ms");
            std::printf("the worst is %.1f times longer\n", std::ranges::max(surveyed) / std::ranges::max(alone));
            std::fflush(stdout);
        }
    }
}
