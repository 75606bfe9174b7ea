#include "support/stock_tools.h"

#include "client/codec.h"
#include "wire/slot.h"

#include <QRegularExpression>
#include <QTest>

namespace support {

QString redisCli(const model::Endpoint& node, const QStringList& arguments, const QByteArray& input) {
    return runProgram("redis-cli", QStringList{"-p", QString::number(node.port)} + arguments, input).output.trimmed();
}

bool passesClusterCheck(const model::Endpoint& node) {
    const QString report = redisCli(node, {"--cluster", "check", node.text()});
    const bool passes = report.contains("All nodes agree") && report.contains("All 16384 slots covered") &&
                        !report.contains("[WARNING]") && !report.contains("[ERR]");
    if (!passes) {
        qInfo().noquote() << report;
    }
    return passes;
}

double infoNumber(const QString& info, const QString& field) {
    const QRegularExpression line('\n' + QRegularExpression::escape(field) + R"(:(?:[a-z]+=)?(\d+(?:\.\d+)?))");
    return line.match(info).captured(1).toDouble();
}

qint64 pidOf(const model::Endpoint& node) {
    return static_cast<qint64>(infoNumber(redisCli(node, {"INFO", "server"}), "process_id"));
}

bool StockServer::awaitAnswer() const {
    return QTest::qWaitFor([this] { return redisCli(endpoint_, {"PING"}) == "PONG"; }, 10000);
}

QString StockNodes::ask(std::size_t index, const QString& line) const {
    return runCli(index, line.split(' '));
}

void StockNodes::askAll(const QString& line) const {
    for (std::size_t index = 0; index < size(); ++index) {
        ask(index, line);
    }
}

void StockNodes::restart(std::size_t index) {
    std::next(servers_.begin(), static_cast<std::ptrdiff_t>(index))->restart();
}

const StockServer& StockNodes::addNode(const QString& program, std::uint16_t firstPort, const QStringList& arguments) {
    const std::uint16_t port = ports_.emplace_back(*lab::PortClaim::nextPair(firstPort)).first.port();
    QString common = "--cluster-enabled yes --cluster-node-timeout 2000 --repl-diskless-sync-delay 0";
    if (!tlsForCli_.isEmpty()) {
        common += u" --port 0 --tls-port %1 --tls-cluster yes"_s.arg(port);
    }
    return servers_.emplace_back(port, common.split(' ') + arguments, program);
}

bool StockNodes::pipeToOwners(int count, const std::function<model::Command(int)>& commandOf) const {
    std::array<QByteArray, 3> pipes;
    for (int index = 0; index < count; ++index) {
        const model::Command command = commandOf(index);
        const std::size_t slot = wire::slotOf(command[1]).index();
        const auto owner = std::ranges::upper_bound(firstSlots, slot) - firstSlots.begin() - 1;
        pipes.at(static_cast<std::size_t>(owner)) += client::encode({command});
    }
    for (std::size_t index = 0; index < pipes.size(); ++index) {
        if (!runCli(index, {"--pipe"}, pipes.at(index)).contains("errors: 0")) {
            return false;
        }
    }
    return true;
}

QString StockNodes::runCli(std::size_t index, const QStringList& arguments, const QByteArray& input) const {
    return redisCli((*this)[index].endpoint(), tlsForCli_ + arguments, input);
}

} // namespace support
