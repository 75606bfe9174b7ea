#include "client/tunnel.h"

#include "platform/child_process.h"

#include <QProcess>
#include <QTimer>

namespace client {

using namespace std::chrono_literals;
using model::fail;
using model::Result;

Tunnel::Tunnel(const Loop& io, const Target& target)
    : io_(io), host_(target.sshHost), configFile_(target.sshConfigFile) {}

Tunnel::~Tunnel() {
    io_.call([this] {
        if (forwarder_) {
            platform::killAndWait(*forwarder_);
            delete forwarder_;
        }
        if (ssh_) {
            platform::killAndWait(*ssh_);
            ssh_.reset();
        }
    });
}

void Tunnel::start() {
    QStringList arguments{u"-N"_s, u"-M"_s, u"-S"_s, control_};
    if (!configFile_.isEmpty()) {
        arguments << u"-F"_s << configFile_;
    }
    for (const char* option : {"StrictHostKeyChecking=yes", "ControlPersist=no", "ClearAllForwardings=yes",
                               "ConnectTimeout=15", "ServerAliveInterval=10", "LogLevel=ERROR"}) {
        arguments << u"-o"_s << QString::fromLatin1(option);
    }
    // Sockets that an earlier ssh forwarded are gone with it.
    sockets_.clear();
    QFile::remove(control_);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // ssh and the programs that it starts have no need of the Redis password.
    environment.remove(u"REDISCLI_AUTH"_s);
    ssh_ = std::make_unique<QProcess>();
    ssh_->setProcessEnvironment(environment);
    ssh_->setStandardInputFile(QProcess::nullDevice());
    platform::killWithParent(*ssh_);
    ssh_->start(u"ssh"_s, arguments << u"--"_s << host_);
}

bool Tunnel::hasEnded() const {
    return ssh_->state() == QProcess::NotRunning;
}

wire::Failure Tunnel::failureFromStderr() {
    const QByteArray errorOutput = ssh_->readAllStandardError().right(400).simplified();
    model::Note message(model::Note::Kind::SshFailed, host_,
                        errorOutput.isEmpty() ? ssh_->errorString() : model::displayBytes(errorOutput.toStdString()));
    // OpenSSH prints this for an unknown or changed host key. With StrictHostKeyChecking it does not ask the user.
    if (errorOutput.contains("Host key verification failed")) {
        message =
            model::Note(model::Note::Kind::TwoSentences, message, model::Note(model::Note::Kind::SshCheckHostKey));
    }
    return fail(message);
}

Result<> Tunnel::open(const std::stop_token& stop) {
    if (!folder_.isValid()) {
        return fail(Tr::tr("There is no folder for the tunnel’s sockets: %1").arg(folder_.errorString()));
    }
    io_.call([this] { start(); });
    // ssh creates its control socket once it has logged in. The deadline leaves time to type a passphrase.
    for (const QDeadlineTimer deadline(2min); !QFile::exists(control_); QThread::msleep(10)) {
        TRY(io_.call([this] { return hasEnded() ? Result<>(failureFromStderr()) : Result<>(); }));
        if (stop.stop_requested() || deadline.hasExpired()) {
            return fail(Tr::tr("SSH to %1 did not log in.").arg(host_));
        }
    }
    return {};
}

void Tunnel::requestSocket(const model::Endpoint& endpoint, OnTunnelSocket done) {
    waiting_.emplace(endpoint, std::move(done));
    serveRequests();
}

void Tunnel::serveRequests() {
    if (hasEnded() && !forwarder_) {
        const wire::Failure failure = failureFromStderr();
        start();
        answer(std::exchange(waiting_, {}), failure);
        return;
    }
    Requests known;
    for (auto next = waiting_.begin(); next != waiting_.end();) {
        if (const auto request = next++; sockets_.contains(request->first)) {
            known.insert(waiting_.extract(request));
        }
    }
    answer(known, {});
    // One command at a time serves all who have asked meanwhile, so a large cluster does not start one process for each
    // node.
    if (!forwarder_ && !waiting_.empty()) {
        forward(std::exchange(waiting_, {}));
    }
}

void Tunnel::forward(Requests requests) {
    // The command only talks to the ssh on this machine. If that is stuck, later requests must get their turn.
    constexpr std::chrono::seconds forwardingTimeout{15};
    QStringList arguments{u"-F"_s, u"none"_s, u"-S"_s, control_, u"-O"_s, u"forward"_s};
    std::map<model::Endpoint, QString> sockets;
    for (const auto& [endpoint, done] : requests) {
        if (!sockets.contains(endpoint)) {
            const QString& socket = sockets[endpoint] = folder_.filePath(QString::number(++socketsMade_));
            arguments << u"-L"_s << socket + u':' + endpoint.text();
        }
    }
    forwarder_ = new QProcess;
    const auto finish = [this, sockets, requests = std::move(requests)] {
        if (forwarder_->error() == QProcess::UnknownError && forwarder_->exitCode() == 0) {
            sockets_.insert(sockets.begin(), sockets.end());
        }
        answer(requests, fail(model::Note(model::Note::Kind::TunnelNotUp, host_)));
        std::exchange(forwarder_, nullptr)->deleteLater();
        if (!waiting_.empty()) {
            serveRequests();
        }
    };
    platform::whenEnded(*forwarder_, finish);
    QTimer::singleShot(forwardingTimeout, forwarder_, &QProcess::kill);
    platform::killWithParent(*forwarder_);
    forwarder_->start(u"ssh"_s, arguments << u"--"_s << host_);
}

void Tunnel::answer(const Requests& requests, const wire::Failure& ifUnknown) const {
    for (const auto& [endpoint, done] : requests) {
        const auto known = sockets_.find(endpoint);
        io_.post(std::bind_front(done, known == sockets_.end() ? Result<QString>(ifUnknown) : known->second));
    }
}

} // namespace client
