// Three primaries to four, each with a replica, with 300,000 keys, beside each engine's own rebalance, while one client
// writes.
#include "bench/figures.h"
#include "support/planned_move.h"

using namespace support;

namespace {

constexpr int keyCount = 300'000;

struct Figures {
    double seconds;
    double p99Ms;
};

/// With no options, it runs the engine's own tool.
Figures measure(const QString& engine, const std::optional<QStringList>& options) {
    const GrowingCluster cluster({engine, true, {"--cluster-node-timeout", "15000"}});
    const PlannedMove move(cluster);
    if (!cluster.isReady() || !cluster.fill("key:", keyCount) || !move.plan({})) {
        qFatal("%s: no cluster, or no plan", qPrintable(engine));
    }
    // The dry run waits until the nodes agree on the slots, which neither tool should be timed for.
    if (Slotlab dryRun({"apply", move.path, "--dry-run"}); dryRun.status() != 0) {
        qFatal("%s", dryRun.readAllStandardError().constData());
    }
    QProcess run;
    run.setStandardOutputFile(QProcess::nullDevice());
    Writer writer(cluster[0].endpoint());
    QElapsedTimer timer;
    timer.start();
    if (options) {
        run.start(SLOTLAB_BIN_DIR "/slotlab", move.applyArguments(*options));
    } else {
        run.start(QString(engine).replace(QRegularExpression("-server$"), "-cli"),
                  {"--cluster", "rebalance", cluster.address(), "--cluster-use-empty-masters"});
    }
    run.waitForFinished(-1);
    const double seconds = static_cast<double>(timer.elapsed()) / 1000;
    writer.finish();
    const Figures figures{seconds, bench::percentile(writer.latencies(), 0.99)};
    std::printf(
        "  %-36s %6.2f s, exit %d, %6s keys on the new node; clients' p99 %5.1f ms, worst %5.1f ms, %d errors\n",
        qPrintable(options ? "apply " + options->join(' ') : "rebalance"), seconds, run.exitCode(),
        qPrintable(cluster.ask(3, "DBSIZE")), figures.p99Ms, bench::percentile(writer.latencies(), 1),
        writer.failures());
    std::fflush(stdout);
    return figures;
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const int runs = std::max(1, argc > 1 ? QByteArray(argv[1]).toInt() : 3);
    const QList<QStringList> ways{
        {"--method", "auto"}, {"--method", "classic"}, {"--method", "classic", "--latency", "2"}};
    for (const QString& engine : stockEngines()) {
        std::printf("%s\n", qPrintable(engine));
        std::map<QStringList, std::vector<double>> speeds;
        std::map<QStringList, std::vector<double>> waits;
        for (int run = 0; run < runs; ++run) {
            const Figures theirs = measure(engine, std::nullopt);
            for (const QStringList& way : ways) {
                const Figures ours = measure(engine, way);
                speeds[way].push_back(theirs.seconds / ours.seconds);
                waits[way].push_back(ours.p99Ms / theirs.p99Ms);
            }
        }
        for (const QStringList& way : ways) {
            std::printf("  apply %-30s median %.1f times as fast, with %.1f times the p99\n", qPrintable(way.join(' ')),
                        bench::percentile(speeds[way], 0.5), bench::percentile(waits[way], 0.5));
        }
    }
}
