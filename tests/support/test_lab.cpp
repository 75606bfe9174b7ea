#include "support/test_lab.h"

#include "support/stock_cluster.h"
#include "support/stock_tools.h"

namespace support {

lab::Options labOptions(const QString& engine, int primaries, int replicas) {
    return {.primaries = primaries,
            .replicas = replicas,
            .engine = engine == "lab-node" ? SLOTLAB_BIN_DIR "/lab-node" : engine,
            .firstPort = 8101};
}

void addEngineRows() {
    QTest::addColumn<QString>("engine");
    const QStringList chosen = chosenEngines();
    for (const QString& engine : chosen.isEmpty() ? QStringList{"lab-node", "redis-server"} : chosen) {
        QTest::newRow(qPrintable(engine)) << engine;
    }
}

model::Result<> TestLab::start(const lab::Options& options) {
    TRY(lab.start(options));
    return lab.awaitReady();
}

void TestLab::take(const model::SnapshotPtr& snapshot, const model::Moment& moment) {
    const std::scoped_lock lock(mutex_);
    recording_.add(moment);
    if (onMoment) {
        onMoment(moment.at, *snapshot, recording_.history());
    }
}

model::Result<> TestLab::perform(std::string_view action, const QString& operands) {
    jobs::Pace pace;
    const lab::Action& chosen = *lab::findAction(action);
    const auto parsed = TRY(lab::readOperands(chosen, operands.split(' ', Qt::SkipEmptyParts), *lab.snapshot()));
    return chosen.run({lab, *lab.session(), {pace}, parsed});
}

model::Result<> TestLab::fill(const lab::Workload& workload) {
    return lab::runWorkload(lab, workload, {}, [](const auto&) {});
}

model::Node TestLab::node(const QString& name) const {
    const model::SnapshotPtr snapshot = lab.snapshot();
    const model::Node* found = snapshot->resolve(name);
    return found ? *found : model::Node();
}

bool TestLab::becomes(const jobs::Watch::Condition& condition) {
    return lab.watch().waitUntil(condition, std::chrono::milliseconds(timeoutMs)) != nullptr;
}

model::SnapshotPtr TestLab::fresh() {
    return lab.watch().fresh(std::chrono::milliseconds(timeoutMs));
}

QStringList TestLab::eventTexts() const {
    QStringList lines;
    for (const model::Event& event : recording().eventsBetween({}, model::Time::max())) {
        if (!event.frame) {
            lines << model::describe(event);
        }
    }
    return lines;
}

model::Recording TestLab::recording() const {
    const std::scoped_lock lock(mutex_);
    return recording_;
}

model::History TestLab::history() const {
    const std::scoped_lock lock(mutex_);
    return recording_.history();
}

int TestLab::countKeys() {
    const model::SnapshotPtr snapshot = fresh();
    int keys = 0;
    for (const model::Node* primary : snapshot->primaries()) {
        keys += redisCli(primary->endpoint, {"DBSIZE"}).toInt();
    }
    return keys;
}

} // namespace support
