#include "support/real_server.h"

#include <QFile>
#include <QRandomGenerator>
#include <QTest>

#include <netinet/in.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>

namespace support {
namespace {

constexpr int patienceMs = 30'000;

} // namespace

void launch(QProcess& process, const QString& program, const QStringList& arguments) {
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
    process.start(program, arguments);
}

bool eventually(const std::function<bool()>& condition) {
    bool held = false;
    return QTest::qWaitFor([&] { return held = held || condition(); }, patienceMs);
}

Finished run(const QString& program, const QStringList& arguments) {
    QProcess process;
    launch(process, program, arguments);
    const bool exited = process.waitForFinished(4 * patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAll()};
}

bool hasRedis70() {
    const Finished version = run(redisServer, {"--version"});
    // A missing server must fail the tests, and not skip them.
    if (version.exitCode != 0) {
        qFatal("redis-server did not run");
    }
    return version.output.contains(" v=7.0.");
}

ReservedPort::ReservedPort() : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
    for (int attempt = 0; attempt < 1000; ++attempt) {
        number_ = QRandomGenerator::global()->bounded(20'000, 27'000);
        address.sin_port = htons(static_cast<std::uint16_t>(number_));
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

Connection::Connection(const QString& port)
    : socket_(fdopen(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "r+"), fclose) {
    const sockaddr_in address{AF_INET, htons(port.toUShort()), {htonl(INADDR_LOOPBACK)}, {}};
    const timeval patience{patienceMs / 1000, 0};
    setsockopt(fileno(socket_.get()), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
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

Server::Server(QString program, Mode mode, const QStringList& extraArguments, const QString& configurationFile)
    : program_(std::move(program)) {
    arguments_ = QString("--port %1 --bind 127.0.0.1 --repl-diskless-sync-delay 0 --repl-ping-replica-period 1")
                     .arg(port())
                     .split(' ');
    arguments_ << "--dir" << folder_.path() << "--save" << "";
    if (mode == Mode::Cluster) {
        arguments_
            << QString("--cluster-enabled yes --cluster-node-timeout 2000 --cluster-port " + busPort()).split(' ');
    }
    arguments_ << extraArguments;
    if (!configurationFile.isEmpty()) {
        arguments_.prepend(configurationFile);
    }
    if (!start()) {
        qFatal("%s did not start: %s", qPrintable(program_), qPrintable(log()));
    }
}

bool Server::start() {
    process_.setStandardOutputFile(path("log"));
    launch(process_, program_, arguments_);
    const auto isReady = [this] { return log().contains("Ready to accept connections"); };
    if (!eventually([&] { return isReady() || process_.state() == QProcess::NotRunning; }) || !isReady()) {
        return false;
    }
    connection_ = std::make_unique<Connection>(port());
    return true;
}

void Server::kill() {
    process_.kill();
    process_.waitForFinished();
}

int Server::terminate() {
    process_.terminate();
    return waitForExit();
}

int Server::waitForExit() {
    process_.waitForFinished(patienceMs);
    const bool exited = process_.state() == QProcess::NotRunning && process_.exitStatus() == QProcess::NormalExit;
    return exited ? process_.exitCode() : -1;
}

QString Server::log() const {
    return readFile(path("log"));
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

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

bool writeFile(const QString& path, const QByteArray& contents) {
    QFile file(path);
    return file.open(QIODevice::WriteOnly) && file.write(contents) == contents.size();
}

} // namespace support
