#include "support/stock_tools.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <sys/prctl.h>

#include <csignal>

namespace support {

QString redisCli(const model::Endpoint& node, const QStringList& arguments, const QByteArray& input) {
    QProcess cli;
    cli.setProcessChannelMode(QProcess::MergedChannels);
    cli.start("redis-cli", QStringList{"-p", QString::number(node.port)} + arguments);
    cli.write(input);
    cli.closeWriteChannel();
    cli.waitForFinished(60000);
    return QString::fromUtf8(cli.readAll()).trimmed();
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

bool isRunning(qint64 pid) {
    QFile status(u"/proc/%1/stat"_s.arg(pid));
    return status.open(QIODevice::ReadOnly) && !status.readAll().contains(") Z ");
}

qint64 pidOf(const model::Endpoint& node) {
    return QRegularExpression(R"(process_id:(\d+))").match(redisCli(node, {"INFO", "server"})).captured(1).toLongLong();
}

StockServer::StockServer(std::uint16_t port, const QStringList& arguments, const QString& program)
    : endpoint_{"127.0.0.1", port} {
    process_.setStandardOutputFile(QProcess::nullDevice());
    process_.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process_.start(program, QStringList{"--port", QString::number(port), "--bind", "127.0.0.1", "--save", "", "--dir",
                                        dir_.path()} +
                                arguments);
}

StockServer::~StockServer() {
    process_.kill();
    process_.waitForFinished();
}

void StockServer::restart() {
    process_.kill();
    process_.waitForFinished();
    process_.start();
}

bool StockServer::awaitAnswer() const {
    return QTest::qWaitFor([this] { return redisCli(endpoint_, {"PING"}) == "PONG"; }, 10000);
}

lab::PortClaim freePort() {
    return *lab::PortClaim::next(9501);
}

} // namespace support
