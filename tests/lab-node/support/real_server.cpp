#include "support/real_server.h"

#include <netinet/in.h>
#include <unistd.h>

#include <array>
#include <utility>

namespace support {
namespace {

QStringList argumentsFor(Server::Mode mode, const QString& busPort) {
    QString arguments = "--repl-diskless-sync-delay 0 --repl-ping-replica-period 1";
    if (mode == Server::Mode::Cluster) {
        arguments += " --cluster-enabled yes --cluster-node-timeout 2000 --cluster-port " + busPort;
    }
    return arguments.split(' ');
}

} // namespace

bool hasRedis70() {
    const ProgramResult version = runProgram(redisServer, {"--version"});
    // A missing server must fail the tests, and not skip them.
    if (version.exitCode != 0) {
        qFatal("redis-server did not run");
    }
    return version.output.contains(" v=7.0.");
}

Connection::Connection(const QString& port)
    : socket_(fdopen(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "r+"), fclose) {
    const sockaddr_in address{AF_INET, htons(port.toUShort()), {htonl(INADDR_LOOPBACK)}, {}};
    const timeval timeout{timeoutMs / 1000, 0};
    setsockopt(fileno(socket_.get()), SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    // If this fails, so does every request.
    std::ignore = connect(fileno(socket_.get()), reinterpret_cast<const sockaddr*>(&address), sizeof address);
}

Reply Connection::ask(const Words& command) {
    return exchange(encode(command));
}

bool Connection::write(std::string_view bytes) {
    return send(fileno(socket_.get()), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

Reply Connection::exchange(const std::string& bytes) {
    write(bytes);
    std::array<char, 1 << 16> buffer;
    while (true) {
        std::string_view rest = input_;
        if (auto reply = Reply::take(rest)) {
            input_.erase(0, input_.size() - rest.size());
            return *reply;
        }
        const ssize_t size = recv(fileno(socket_.get()), buffer.data(), buffer.size(), 0);
        if (size > 0) {
            input_.append(buffer.data(), static_cast<std::size_t>(size));
        } else if (size == 0 || errno != EINTR) {
            // A connection that the server has closed must not be mistaken for one that is merely silent.
            return size < 0 && errno == EAGAIN ? Reply{'-', "timed out", {}} : Reply();
        }
    }
}

Server::Server(const QString& program, Mode mode, const QStringList& extraArguments, const QString& configurationFile)
    : process_(program, port_.number(), argumentsFor(mode, busPort()) + extraArguments, configurationFile) {
    if (!connectWhenListening()) {
        qFatal("%s did not start: %s", qPrintable(program), qPrintable(log()));
    }
}

bool Server::start() {
    process_.restart();
    return connectWhenListening();
}

bool Server::connectWhenListening() {
    if (!process_.waitUntilListening()) {
        return false;
    }
    connection_ = std::make_unique<Connection>(port());
    return true;
}

Servers::Servers(const QStringList& programs, Server::Mode mode, const QStringList& extraArguments) {
    for (const QString& program : programs) {
        servers_.push_back(std::make_unique<Server>(program, mode, extraArguments));
    }
}

bool Servers::all(const std::function<bool(Server&)>& condition) {
    return std::ranges::all_of(servers_, [&condition](const auto& server) { return condition(*server); });
}

bool Servers::form(std::size_t primaryCount) {
    for (std::size_t index = 0; index < servers_.size(); ++index) {
        Server& server = *servers_[index];
        server(QString("CLUSTER SET-CONFIG-EPOCH %1").arg(index + 1));
        if (index < primaryCount) {
            server(slotsCommand(index, primaryCount));
        }
    }
    for (const auto& server : servers_) {
        for (const auto& other : servers_) {
            (*server)("CLUSTER MEET 127.0.0.1 " + other->port() + ' ' + other->busPort());
        }
    }
    for (std::size_t index = primaryCount; index < servers_.size(); ++index) {
        const QString command = "CLUSTER REPLICATE " + servers_[index % primaryCount]->id();
        if (!eventually([&] { return (*servers_[index])(command) == "+OK"; })) {
            return false;
        }
    }
    const auto isReady = [&](Server& server) {
        const QString nodes = server("CLUSTER NODES");
        return server.isUp() && (server.isPrimary() || server.isInSync()) && !nodes.contains("handshake") &&
               std::cmp_equal(nodes.count("slave"), servers_.size() - primaryCount);
    };
    return eventually([&] { return all(isReady); });
}

} // namespace support
