#include "support/growing_cluster.h"

#include "client/codec.h"
#include "wire/slot.h"

#include <QRegularExpression>
#include <QTest>

#include <hiredis/hiredis.h>

#include <csignal>

namespace support {
namespace {

constexpr qint64 farFutureMs = 4'000'000'000'000;

QByteArray valueOf(int number, int bytes) {
    return QByteArray::number(number).leftJustified(bytes, '.');
}

/// Follows MOVED and ASK with hiredis alone, so that it shares no code with what is tested.
class Client {
public:
    explicit Client(std::uint16_t seed) : owners_(wire::slotCount, seed) {}

    /// The reply as text, or "-" and the error.
    std::string ask(const std::string& name, const std::string& key, const std::string& value = {}) {
        std::uint16_t& owner = owners_[wire::slotOf(key).index()];
        std::string reply = send(owner, name, key, value);
        for (int hops = 0; hops < 8 && (reply.starts_with("-MOVED") || reply.starts_with("-ASK")); ++hops) {
            const std::uint16_t port = portIn(reply);
            if (reply.starts_with("-ASK")) {
                send(port, "ASKING");
            } else {
                owner = port;
            }
            reply = send(port, name, key, value);
        }
        return reply;
    }

    /// The same for many keys, pipelined.
    std::vector<std::string> askEach(const char* name, const std::vector<std::string>& keys) {
        std::vector<std::string> replies(keys.size(), "-MOVED");
        for (int pass = 0; pass < 2; ++pass) {
            std::vector<std::pair<std::size_t, redisContext*>> sent;
            for (std::size_t index = 0; index < keys.size(); ++index) {
                if (replies[index].starts_with("-MOVED")) {
                    sent.emplace_back(index, connectionTo(owners_[wire::slotOf(keys[index]).index()]));
                    redisAppendCommand(sent.back().second, "%s %s", name, keys[index].c_str());
                }
            }
            for (const auto& [index, connection] : sent) {
                replies[index] = nextReply(connection);
                if (replies[index].starts_with("-MOVED")) {
                    owners_[wire::slotOf(keys[index]).index()] = portIn(replies[index]);
                }
            }
        }
        for (std::size_t index = 0; index < keys.size(); ++index) {
            replies[index] = replies[index].starts_with("-ASK") ? ask(name, keys[index]) : replies[index];
        }
        return replies;
    }

private:
    static std::uint16_t portIn(const std::string& redirect) {
        return static_cast<std::uint16_t>(std::stoi(redirect.substr(redirect.rfind(':') + 1)));
    }

    static std::string nextReply(redisContext* connection) {
        void* raw = nullptr;
        redisGetReply(connection, &raw);
        const std::shared_ptr<redisReply> reply(static_cast<redisReply*>(raw), freeReplyObject);
        if (!reply) {
            return "-lost";
        }
        return reply->type == REDIS_REPLY_INTEGER
                   ? std::to_string(reply->integer)
                   : (reply->type == REDIS_REPLY_ERROR ? "-" : "") + std::string(reply->str ? reply->str : "");
    }

    redisContext* connectionTo(std::uint16_t port) {
        std::shared_ptr<redisContext>& connection = connections_[port];
        if (!connection) {
            connection.reset(redisConnect("127.0.0.1", port), redisFree);
        }
        return connection.get();
    }

    std::string send(std::uint16_t port, const std::string& name, const std::string& key = {},
                     const std::string& value = {}) {
        std::array<const char*, 3> words{name.c_str(), key.c_str(), value.c_str()};
        redisAppendCommandArgv(connectionTo(port), key.empty() ? 1 : value.empty() ? 2 : 3, words.data(), nullptr);
        return nextReply(connectionTo(port));
    }

    std::vector<std::uint16_t> owners_;
    std::map<std::uint16_t, std::shared_ptr<redisContext>> connections_;
};

} // namespace

GrowingCluster::GrowingCluster(const Setup& setup) {
    const std::size_t count = setup.hasReplicas ? 8 : 4;
    const QStringList common =
        u"--cluster-enabled yes --cluster-node-timeout 2000 --repl-diskless-sync-delay 0 --repl-ping-replica-period 1"_s
            .split(' ');
    for (std::size_t index = 0; index < count; ++index) {
        const std::uint16_t port = ports_.emplace_back(*lab::PortClaim::nextPair(8801)).first.port();
        servers_.emplace_back(port, common + setup.arguments,
                              index == 3 && !setup.newProgram.isEmpty() ? setup.newProgram : setup.program);
    }
    const QStringList ranges{"0 5460", "5461 10922", "10923 16383"};
    for (std::size_t index = 0; index < count; ++index) {
        QString lines = u"CLUSTER SET-CONFIG-EPOCH %1\n"_s.arg(index + 1);
        lines += index < 3 ? "CLUSTER ADDSLOTSRANGE " + ranges[static_cast<qsizetype>(index)] + '\n' : "";
        for (std::size_t other = 0; other < index; ++other) {
            lines += u"CLUSTER MEET 127.0.0.1 %1\n"_s.arg((*this)[other].endpoint().port);
        }
        if (!(*this)[index].awaitAnswer() || say(index, lines).contains("ERR")) {
            return;
        }
    }
    for (std::size_t index = 4; index < count; ++index) {
        if (!QTest::qWaitFor([&] { return ask(index, "CLUSTER REPLICATE " + id(index - 4)) == "OK"; }, 30000)) {
            return;
        }
    }
    isReady_ = awaitCalm();
}

QString GrowingCluster::ask(std::size_t index, const QString& line) const {
    return redisCli((*this)[index].endpoint(), line.split(' '));
}

QString GrowingCluster::say(std::size_t index, const QString& lines) const {
    return redisCli((*this)[index].endpoint(), {}, lines.toUtf8() + '\n');
}

void GrowingCluster::signal(std::size_t index, int number) const {
    ::kill(static_cast<pid_t>((*this)[index].pid()), number);
}

bool GrowingCluster::awaitCalm() const {
    const auto field = [](const QString& info, const QString& name) {
        return QRegularExpression(name + ":(\\w+)").match(info).captured(1);
    };
    const auto isCalm = [&](std::size_t index) {
        const QString info = say(index, "CLUSTER INFO\nINFO replication\nCLUSTER NODES");
        const QString port = field(info, "master_port");
        const QString primary =
            port.isEmpty() ? info : redisCli({"127.0.0.1", port.toUShort()}, {"INFO", "replication"});
        return info.contains("cluster_state:ok") &&
               field(info, "cluster_known_nodes").toULongLong() == servers_.size() && !info.contains("handshake") &&
               !info.contains("link_status:down") &&
               field(info, "master_repl_offset") == field(primary, "master_repl_offset") &&
               (servers_.size() == 4 || info.count(QRegularExpression("slave |,fail ")) >= 4);
    };
    return QTest::qWaitFor(
        [&] {
            std::size_t index = 0;
            while (index < servers_.size() && (!isRunning((*this)[index].pid()) || isCalm(index))) {
                ++index;
            }
            return index == servers_.size();
        },
        30000);
}

bool GrowingCluster::fill(const QString& prefix, int count, int valueBytes) const {
    std::array<QByteArray, 3> pipes;
    for (int number = 0; number < count; ++number) {
        model::Command command{"SET", (prefix + QString::number(number)).toStdString(),
                               valueOf(number, valueBytes).toStdString()};
        if (number % 3 == 0) {
            command.insert(command.end(), {"PXAT", std::to_string(farFutureMs + qint64{number} * 100'000)});
        }
        const std::size_t slot = wire::slotOf(command[1]).index();
        pipes.at(slot <= 5460 ? 0 : slot <= 10922 ? 1 : 2) += client::encode({command});
    }
    for (std::size_t index = 0; index < pipes.size(); ++index) {
        if (!redisCli((*this)[index].endpoint(), {"--pipe"}, pipes.at(index)).contains("errors: 0")) {
            return false;
        }
    }
    return servers_.size() == 4 || awaitCalm();
}

int GrowingCluster::countDamaged(const QString& prefix, int count, int valueBytes, std::size_t through) const {
    // MIGRATE sends the time that is left, so an expiry slips by the time on the way.
    constexpr qint64 slipMs = 20'000;
    Client client((*this)[through].endpoint().port);
    std::vector<std::string> keys(count);
    std::ranges::generate(
        keys, [&prefix, number = 0]() mutable { return (prefix + QString::number(number++)).toStdString(); });
    const std::vector<std::string> expiries = client.askEach("PEXPIRETIME", keys);
    const std::vector<std::string> values = client.askEach("GET", keys);
    int damaged = 0;
    for (int number = 0; number < count; ++number) {
        const qint64 expiry = QByteArray::fromStdString(expiries[number]).toLongLong();
        const bool keepsExpiry =
            number % 3 == 0 ? std::abs(expiry - farFutureMs - qint64{number} * 100'000) < slipMs : expiry == -1;
        damaged += keepsExpiry && values[number] == valueOf(number, valueBytes).toStdString() ? 0 : 1;
    }
    return damaged;
}

QString GrowingCluster::slotsOfAll() const {
    QStringList lines;
    for (std::size_t index = 0; index < servers_.size(); ++index) {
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
        say(from, u"MIGRATE 127.0.0.1 %1 \"\" 0 5000 KEYS %2"_s.arg((*this)[to].endpoint().port).arg(names));
    }
}

Writer::Writer(const model::Endpoint& seed) : thread_([this, seed](const std::stop_token& stop) { run(seed, stop); }) {}

void Writer::run(const model::Endpoint& seed, const std::stop_token& stop) {
    constexpr int keyCount = 5000;
    Client client(seed.port);
    for (int number = 0; !stop.stop_requested(); ++number) {
        // New keys at first, and then the same ones over again.
        const QString key = "written:" + QString::number(number % keyCount);
        const auto began = std::chrono::steady_clock::now();
        if (client.ask("SET", key.toStdString(), std::to_string(number)) == "OK") {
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
