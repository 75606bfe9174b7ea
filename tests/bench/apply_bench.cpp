// Three primaries to four with 300,000 keys, beside each engine's own rebalance, while one client writes.
#include "bench/figures.h"
#include "support/planned_move.h"

using namespace support;

namespace {

constexpr int keyCount = 300'000;

/// Gives the seconds that the program took.
double measure(const QString& engine, bool isOurs) {
    const GrowingCluster cluster({engine, false, {"--cluster-node-timeout", "15000"}});
    const PlannedMove move(cluster);
    if (!cluster.isReady() || !cluster.fill("key:", keyCount) || !move.plan({})) {
        qFatal("%s: no cluster", qPrintable(engine));
    }
    const QString program = isOurs ? SLOTLAB_BIN_DIR "/slotlab" : QString(engine).replace("-server", "-cli");
    QProcess run;
    run.setStandardOutputFile(QProcess::nullDevice());
    Writer writer(cluster[0].endpoint());
    QElapsedTimer timer;
    timer.start();
    run.start(program, isOurs
                           ? move.applying()
                           : QStringList{"--cluster", "rebalance", cluster.address(), "--cluster-use-empty-masters"});
    run.waitForFinished(-1);
    const double seconds = static_cast<double>(timer.elapsed()) / 1000;
    writer.finish();
    std::printf(
        "%-32s %-9s %6.2f s, exit %d, %6s keys on the new node; clients' p99 %5.1f ms, worst %5.1f ms, %d errors\n",
        qPrintable(engine), isOurs ? "apply" : "rebalance", seconds, run.exitCode(),
        qPrintable(cluster.ask(3, "DBSIZE")), bench::percentile(writer.latencies(), 0.99),
        bench::percentile(writer.latencies(), 1), writer.failures());
    std::fflush(stdout);
    return seconds;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int runs = std::max(1, argc > 1 ? QByteArray(argv[1]).toInt() : 3);
    for (const QString& engine : stockEngines()) {
        std::vector<double> ratios;
        for (int run = 0; run < runs; ++run) {
            const double theirs = measure(engine, false);
            ratios.push_back(theirs / measure(engine, true));
        }
        std::printf("%-32s median %.1f times as fast\n", qPrintable(engine), bench::percentile(ratios, 0.5));
    }
}
