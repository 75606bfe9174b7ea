#include "support/growing_cluster.h"

#include "support/cluster_client.h"

#include <QRegularExpression>
#include <QTest>

#include <csignal>

namespace support {
namespace {

constexpr qint64 farFutureMs = 4'000'000'000'000;

QByteArray valueOf(int number, int bytes) {
    return QByteArray::number(number).leftJustified(bytes, '.');
}

} // namespace

GrowingCluster::GrowingCluster(const Setup& setup) {
    const std::size_t count = setup.hasReplicas ? 8 : 4;
    for (std::size_t index = 0; index < count; ++index) {
        const QString& program = index == 3 && !setup.newProgram.isEmpty() ? setup.newProgram : setup.program;
        addNode(program, 8801, QStringList{"--repl-ping-replica-period", "1"} + setup.arguments);
    }
    for (std::size_t index = 0; index < count; ++index) {
        QString lines = u"CLUSTER SET-CONFIG-EPOCH %1\n"_s.arg(index + 1);
        // Redis 6.2 has no ADDSLOTSRANGE.
        if (index < 3) {
            lines += "CLUSTER ADDSLOTS";
            for (std::size_t slot = firstSlots.at(index); slot < firstSlots.at(index + 1); ++slot) {
                lines += ' ' + QString::number(slot);
            }
            lines += '\n';
        }
        for (std::size_t other = 0; other < index; ++other) {
            lines += u"CLUSTER MEET 127.0.0.1 %1\n"_s.arg((*this)[other].endpoint().port);
        }
        if (!(*this)[index].awaitAnswer() || askLines(index, lines).contains("ERR")) {
            return;
        }
    }
    for (std::size_t index = 4; index < count; ++index) {
        if (!QTest::qWaitFor([&] { return ask(index, "CLUSTER REPLICATE " + id(index - 4)) == "OK"; }, 30000)) {
            return;
        }
    }
    isReady_ = awaitStable();
}

QString GrowingCluster::askLines(std::size_t index, const QString& lines) const {
    return runCli(index, {}, lines.toUtf8() + '\n');
}

qint64 GrowingCluster::infoCount(std::size_t index, const QString& field) const {
    return static_cast<qint64>(infoNumber(ask(index, "INFO all"), field));
}

bool GrowingCluster::awaitKeys(std::size_t index, int minKeys) const {
    ClusterClient client((*this)[index].endpoint().port);
    for (const QDeadlineTimer deadline(30'000); !deadline.hasExpired(); QThread::usleep(200)) {
        if (QByteArray::fromStdString(client.askNode((*this)[index].endpoint().port, {{"DBSIZE"}}).front()).toInt() >=
            minKeys) {
            return true;
        }
    }
    return false;
}

void GrowingCluster::limitFreeMemory(std::size_t index, qint64 bytes) const {
    askLines(index, u"CONFIG SET maxmemory-policy allkeys-lru\nCONFIG SET maxmemory %1"_s.arg(
                        infoCount(index, "used_memory") + bytes));
}

QString GrowingCluster::roles() const {
    QStringList roles;
    for (std::size_t index = 0; index < size(); ++index) {
        roles << ask(index, "ROLE").section('\n', 0, 0);
    }
    return roles.join(' ');
}

void GrowingCluster::signal(std::size_t index, int number) const {
    ::kill(static_cast<pid_t>((*this)[index].pid()), number);
}

bool GrowingCluster::awaitStable() const {
    const auto field = [](const QString& info, const QString& name) {
        return QRegularExpression(name + ":(\\w+)").match(info).captured(1);
    };
    const auto isStable = [&](std::size_t index) {
        const QString info = askLines(index, "CLUSTER INFO\nINFO replication\nCLUSTER NODES");
        const QString port = field(info, "master_port");
        const QString primary =
            port.isEmpty() ? info : redisCli({"127.0.0.1", port.toUShort()}, {"INFO", "replication"});
        return info.contains("cluster_state:ok") && field(info, "cluster_known_nodes").toULongLong() == size() &&
               !info.contains("handshake") && !info.contains("link_status:down") &&
               field(info, "master_repl_offset") == field(primary, "master_repl_offset") &&
               (size() == 4 || info.count(QRegularExpression("slave |,fail ")) >= 4);
    };
    return QTest::qWaitFor(
        [&] {
            std::size_t index = 0;
            while (index < size() && (!isRunning((*this)[index].pid()) || isStable(index))) {
                ++index;
            }
            return index == size();
        },
        30000);
}

bool GrowingCluster::fill(const QString& prefix, int count, int valueBytes) const {
    const auto set = [&](int number) {
        model::Command command{"SET", (prefix + QString::number(number)).toStdString(),
                               valueOf(number, valueBytes).toStdString()};
        if (number % 3 == 0) {
            command.insert(command.end(), {"PXAT", std::to_string(farFutureMs + qint64{number} * 100'000)});
        }
        return command;
    };
    if (!pipeToOwners(count, set)) {
        return false;
    }
    return size() == 4 || awaitStable();
}

int GrowingCluster::countDamaged(const QString& prefix, int count, int valueBytes, std::size_t through) const {
    // MIGRATE sends the time that is left, so an expiry slips by the time on the way.
    constexpr qint64 slipMs = 20'000;
    ClusterClient client((*this)[through].endpoint().port);
    std::vector<std::string> keys(count);
    std::ranges::generate(
        keys, [&prefix, number = 0]() mutable { return (prefix + QString::number(number++)).toStdString(); });
    const std::vector<std::string> expiries = client.askEach("PTTL", keys);
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    const std::vector<std::string> values = client.askEach("GET", keys);
    int damaged = 0;
    for (int number = 0; number < count; ++number) {
        const qint64 expiry = QByteArray::fromStdString(expiries[number]).toLongLong();
        const bool keepsExpiry =
            number % 3 == 0 ? std::abs(now + expiry - farFutureMs - qint64{number} * 100'000) < slipMs : expiry == -1;
        damaged += keepsExpiry && values[number] == valueOf(number, valueBytes).toStdString() ? 0 : 1;
    }
    return damaged;
}

QString GrowingCluster::slotsOfAll() const {
    QStringList lines;
    for (std::size_t index = 0; index < size(); ++index) {
        if (isRunning((*this)[index].pid())) {
            lines << ask(index, "CLUSTER NODES").split('\n').filter("myself").value(0).section(' ', 8) + " / " +
                         ask(index, "DBSIZE");
        }
    }
    return lines.join('\n');
}

void GrowingCluster::halfMove(int slot, std::size_t from, std::size_t to, int keys) const {
    ask(to, u"CLUSTER SETSLOT %1 IMPORTING %2"_s.arg(slot).arg(id(from)));
    ask(from, u"CLUSTER SETSLOT %1 MIGRATING %2"_s.arg(slot).arg(id(to)));
    if (keys > 0) {
        const QString names = ask(from, u"CLUSTER GETKEYSINSLOT %1 %2"_s.arg(slot).arg(keys)).replace('\n', ' ');
        askLines(from, u"MIGRATE 127.0.0.1 %1 \"\" 0 5000 KEYS %2"_s.arg((*this)[to].endpoint().port).arg(names));
    }
}

Writer::Writer(const model::Endpoint& seed) : thread_([this, seed](const std::stop_token& stop) { run(seed, stop); }) {}

void Writer::run(const model::Endpoint& seed, const std::stop_token& stop) {
    constexpr int keyCount = 5000;
    ClusterClient client(seed.port);
    for (int number = 0; !stop.stop_requested(); ++number) {
        // New keys at first, and then the same ones over again.
        const QString key = "written:" + QString::number(number % keyCount);
        const auto began = std::chrono::steady_clock::now();
        if (client.ask({"SET", key.toStdString(), std::to_string(number)}) == "OK") {
            written_[key] = QString::number(number);
        } else {
            ++failures_;
        }
        latencies_.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
        std::this_thread::sleep_until(began + std::chrono::microseconds(500));
    }
}

const QMap<QString, QString>& Writer::finish() {
    thread_ = {};
    return written_;
}

QStringList askAnywhere(const model::Endpoint& node, const QByteArray& lines) {
    QStringList replies = redisCli(node, {"-c"}, lines).split('\n');
    replies.removeIf([](const QString& line) { return line.startsWith("->"); });
    return replies;
}

} // namespace support
