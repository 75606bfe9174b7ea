// Surveys of a million keys beside redis-cli --memkeys, what watching costs a node, a slow link, and ten million keys.
#include "bench/figures.h"
#include "jobs/cluster/attachment.h"
#include "support/slotlab_process.h"
#include "support/stock_cluster.h"

#include <QElapsedTimer>
#include <QJsonArray>
#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

using namespace std::chrono_literals;
using namespace support;

namespace {

double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void compareWithMemkeys(const StockCluster& cluster) {
    const QString address = cluster.target().seed.text();
    std::vector<double> memkeys;
    std::vector<double> full;
    std::vector<double> sample;
    std::vector<double> keyErrors;
    std::vector<double> byteErrors;
    for (int round = 0; round < 3; ++round) {
        QJsonObject exact;
        memkeys.push_back(millisecondsOf([&] {
            for (std::size_t node = 0; node < 3; ++node) {
                cluster.ask(node, "--memkeys");
            }
        }));
        full.push_back(
            millisecondsOf([&] { exact = Slotlab({"survey", address, "--depth", "full", "--json"}).json(); }));
        for (int repeat = 0; repeat < 10; ++repeat) {
            QJsonObject json;
            sample.push_back(millisecondsOf([&] { json = Slotlab({"survey", address, "--json"}).json(); }));
            const QJsonValue tag = json.value("top_tags")[0];
            if (tag["tag"] != "shop") {
                qFatal("the survey did not name the tag");
            }
            keyErrors.push_back(100 *
                                std::abs(tag["keys"].toDouble() / exact.value("top_tags")[0]["keys"].toDouble() - 1));
            byteErrors.push_back(100 * std::abs(json["bytes"].toDouble() / exact["bytes"].toDouble() - 1));
        }
    }
    bench::print("redis-cli --memkeys on the three primaries", memkeys, "ms");
    bench::print("slotlab survey", sample, "ms");
    bench::print("slotlab survey --depth full", full, "ms");
    const double peer = bench::percentile(memkeys, 0.5);
    std::printf("a sample is %.0f times faster, and a full survey %.1f times\n", peer / bench::percentile(sample, 0.5),
                peer / bench::percentile(full, 0.5));
    bench::print("a sample's error in the tag's keys", keyErrors, "%");
    bench::print("a sample's error in the total bytes", byteErrors, "%");
}

/// A write before each round makes the watch read every slot again, which is the worst case.
void measureWatching(const StockCluster& cluster) {
    constexpr int seconds = 20;
    const auto costOver = [&](bool watches) {
        jobs::Attachment attachment;
        if (watches && attachment.open(cluster.target())) {
            attachment.awaitFigures();
        }
        const double before = cpuSecondsOf(cluster[0].pid());
        for (int second = 0; second < seconds; ++second) {
            cluster.ask(0, "INCR {shop}writes");
            QThread::sleep(1);
        }
        return 100 * (cpuSecondsOf(cluster[0].pid()) - before) / seconds;
    };
    const double unwatched = costOver(false);
    std::printf("a primary uses %.2f%% of a core unwatched, and %.2f%% watched\n", unwatched, costOver(true));
}

/// Passes bytes on after 25 ms, each way, and holds the first ones back for a handshake's round trip more.
void relay(QTcpServer& server, std::uint16_t port) {
    server.listen(QHostAddress::LocalHost);
    QObject::connect(&server, &QTcpServer::newConnection, [&server, port] {
        QTcpSocket* near = server.nextPendingConnection();
        auto* far = new QTcpSocket(near);
        far->connectToHost(QHostAddress::LocalHost, port);
        for (const auto& ends : {std::pair(near, far), std::pair(far, near)}) {
            QObject::connect(ends.first, &QTcpSocket::readyRead, [ends, isFirst = ends.first == near]() mutable {
                QTimer::singleShot(std::exchange(isFirst, false) ? 75ms : 25ms, Qt::PreciseTimer, ends.second,
                                   [ends, bytes = ends.first->readAll()] {
                                       ends.second->setSocketOption(QAbstractSocket::LowDelayOption, 1);
                                       ends.second->write(bytes);
                                   });
            });
        }
    });
}

void measureSlowLink(const StockCluster& cluster) {
    std::array<QTcpServer, 3> relays;
    QStringList arguments;
    for (std::size_t node = 0; node < relays.size(); ++node) {
        relay(relays.at(node), cluster[node].endpoint().port);
        arguments << "--map"
                  << u"%1=127.0.0.1:%2"_s.arg(cluster[node].endpoint().text()).arg(relays.at(node).serverPort());
    }
    for (const char* depth : {"counts", "sample"}) {
        const double took = millisecondsOf([&] {
            Slotlab survey(
                QStringList{"survey", u"127.0.0.1:%1"_s.arg(relays[0].serverPort()), "--json", "--depth", depth} +
                arguments);
            QEventLoop loop;
            QObject::connect(&survey, &QProcess::finished, &loop, &QEventLoop::quit);
            loop.exec();
            if (survey.json().value("keys").toInt() < 1'000'000) {
                qFatal("the survey over the slow link failed");
            }
        });
        std::printf("at a 50 ms round trip, --depth %s: %.0f ms\n", depth, took);
    }
}

void measurePeak(const char* what, const QStringList& arguments) {
    double megabytes = 0;
    const double took = millisecondsOf([&] {
        Slotlab survey(QStringList{"survey", "--json"} + arguments);
        do {
            megabytes = std::max(megabytes, static_cast<double>(memoryBytesOf(survey.processId(), "VmHWM")) / 1e6);
        } while (!survey.waitForFinished(20));
        if (survey.json().value("keys").toInt() != 10'000'000) {
            qFatal("the survey of %s failed", what);
        }
    });
    std::printf("ten million keys, each with its own tag, from %s: %.1f s, %.0f MB at the peak\n", what, took / 1000,
                megabytes);
}

void measureTenMillion() {
    const StockCluster cluster("redis-server");
    const QTemporaryDir folder;
    QByteArray list = "key,bytes\n";
    for (int million = 0; million < 10; ++million) {
        cluster.fill(1'000'000, [&](int index) {
            const std::string key = "user:{" + std::to_string(million * 1'000'000 + index) + "}:cart";
            list += key + ",72\n";
            return StockCluster::Key{key};
        });
    }
    cluster.askAll("SAVE");
    const QStringList files{cluster[0].path("dump.rdb"), cluster[1].path("dump.rdb"), cluster[2].path("dump.rdb")};
    measurePeak("a cluster", {cluster.target().seed.text(), "--depth", "full"});
    measurePeak("a CSV file", {writeFile(folder, "keys.csv", list)});
    measurePeak("RDB files", files);
    std::printf("redis-check-rdb on the same files: %.1f s\n", millisecondsOf([&] {
                                                                   for (const QString& file : files) {
                                                                       QProcess check;
                                                                       check.start("redis-check-rdb", {file});
                                                                       check.waitForFinished(-1);
                                                                   }
                                                               }) / 1000);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    {
        const StockCluster cluster("redis-server");
        if (!cluster.isReady() || !cluster.fill(1'000'000, incidentKey)) {
            qFatal("the cluster did not form");
        }
        compareWithMemkeys(cluster);
        measureWatching(cluster);
        measureSlowLink(cluster);
    }
    measureTenMillion();
}
