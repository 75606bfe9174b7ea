#include "support/server_process.h"

#include <QRandomGenerator>

#include <netinet/in.h>
#include <unistd.h>

namespace support {

ReservedPort::ReservedPort() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    for (int attempt = 0; attempt < 1000; ++attempt) {
        number_ = static_cast<std::uint16_t>(QRandomGenerator::global()->bounded(20'000, 27'000));
        address.sin_port = htons(number_);
        if (bind(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0) {
            // From now on a server, which asks for reuse, can bind the port, but another probe like this one cannot.
            const int on = 1;
            setsockopt(socket_, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
            return;
        }
    }
    qFatal("There is no free port from 20000 to 26999");
}

ReservedPort::~ReservedPort() {
    close(socket_);
}

ServerProcess::ServerProcess(QString program, std::uint16_t port, const QStringList& extraArguments,
                             const QString& configurationFile)
    : program_(std::move(program)) {
    if (!configurationFile.isEmpty()) {
        arguments_ << configurationFile;
    }
    arguments_ << "--port" << QString::number(port) << "--bind" << "127.0.0.1" << "--dir" << folder_.path() << "--save"
               << "" << extraArguments;
    restart();
}

void ServerProcess::restart() {
    kill();
    process_.setStandardOutputFile(path("log"));
    startProgram(process_, program_, arguments_);
}

void ServerProcess::kill() {
    process_.kill();
    process_.waitForFinished();
}

int ServerProcess::terminate() {
    process_.terminate();
    return waitForExit();
}

int ServerProcess::waitForExit() {
    process_.waitForFinished(timeoutMs);
    const bool exited = process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit;
    return exited ? process_.exitCode() : -1;
}

bool ServerProcess::waitUntilListening() const {
    const auto isListening = [this] { return log().contains("Ready to accept connections"); };
    return eventually([&] { return isListening() || process_.state() == QProcess::NotRunning; }) && isListening();
}

} // namespace support
