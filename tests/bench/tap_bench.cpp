// What the tap adds to a request and to a frame: round trips to one node through the tap, and past it, in turns.
#include "bench/figures.h"
#include "support/stock_tools.h"
#include "support/test_lab.h"

#include <QElapsedTimer>
#include <QTcpSocket>

namespace {

constexpr int roundTrips = 5000;

/// `replyBytes` is the least that a whole reply has.
void compare(const char* what, std::array<quint16, 2> ports, const QByteArray& request, qsizetype replyBytes) {
    std::array<QTcpSocket, 2> sockets;
    std::array<std::vector<double>, 2> times;
    for (int trip = 0; trip < 2 * roundTrips; ++trip) {
        QTcpSocket& socket = sockets.at(trip % 2);
        if (trip < 2) {
            socket.connectToHost(QHostAddress::LocalHost, ports.at(trip));
            socket.waitForConnected();
        }
        QElapsedTimer timer;
        timer.start();
        socket.write(request);
        for (qsizetype received = 0; received < replyBytes; received += socket.readAll().size()) {
            if (!socket.waitForReadyRead()) {
                qFatal("%s got no answer", what);
            }
        }
        times.at(trip % 2).push_back(static_cast<double>(timer.nsecsElapsed()) / 1e3);
    }
    bench::print(qPrintable(QString("%1 and its answer, through the tap").arg(what)), times[0], "µs");
    bench::print(qPrintable(QString("%1 and its answer, past the tap").arg(what)), times[1], "µs");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    support::TestLab lab;
    if (const auto started = lab.start(support::labOptions()); !started) {
        qFatal("%s", started.failure().message.c_str());
    }
    const model::Node node = lab.node("A");
    const auto setting = [&](const char* name) {
        return support::redisCli(node.endpoint, {"CONFIG", "GET", name}).section('\n', 1).toUShort();
    };
    const lab::Ports announced = lab.lab.supervisor().announcedPorts(node.id);
    compare("a GET", {announced.client, setting("port")}, "GET k2\r\n", 5);

    // A node answers a stranger's ping without taking it in.
    wire::BusMessage ping;
    ping.address = {"", 1, 1};
    constexpr qsizetype headerBytes = 2256;
    compare("a ping", {announced.bus, setting("cluster-port")}, QByteArray::fromStdString(wire::encodeBusFrame(ping)),
            headerBytes);
}
