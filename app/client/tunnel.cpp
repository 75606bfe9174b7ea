#include "client/tunnel.h"

#include <QProcess>

#include <sys/prctl.h>

#include <csignal>

namespace client {

using namespace std::chrono_literals;
using model::fail;
using model::Result;

Tunnel::Tunnel(const Loop& io, const Target& target)
    : io_(io), host_(target.sshHost), configFile_(target.sshConfigFile) {}

Tunnel::~Tunnel() {
    io_.call([this] {
        if (ssh_) {
            ssh_->kill();
            ssh_->waitForFinished();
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
    sockets_.clear();
    QFile::remove(control_);
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove(u"REDISCLI_AUTH"_s);
    ssh_ = std::make_unique<QProcess>();
    ssh_->setProcessEnvironment(environment);
    ssh_->setStandardInputFile(QProcess::nullDevice());
    ssh_->setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGKILL); });
    ssh_->start(u"ssh"_s, arguments << u"--"_s << host_);
}

bool Tunnel::hasEnded() const {
    return ssh_->state() == QProcess::NotRunning;
}

wire::Failure Tunnel::lastWords() {
    const QByteArray words = ssh_->readAllStandardError().right(400).simplified();
    QString message = Tr::tr("SSH to %1 failed: %2")
                          .arg(host_, words.isEmpty() ? ssh_->errorString() : model::displayBytes(words.toStdString()));
    if (words.contains("Host key verification failed")) {
        message += u' ' + Tr::tr("Log in once with ssh, and check the host’s key.");
    }
    return fail(message);
}

Result<> Tunnel::open(const std::stop_token& stop) {
    if (!folder_.isValid()) {
        return fail(Tr::tr("There is no folder for the tunnel’s sockets: %1").arg(folder_.errorString()));
    }
    io_.call([this] { start(); });
    // Long enough to type a passphrase.
    for (const QDeadlineTimer patience(2min); !QFile::exists(control_); QThread::msleep(10)) {
        if (auto alive = io_.call([this] { return hasEnded() ? Result<>(lastWords()) : Result<>(); }); !alive) {
            return alive;
        }
        if (stop.stop_requested() || patience.hasExpired()) {
            return fail(Tr::tr("SSH to %1 did not log in.").arg(host_));
        }
    }
    return {};
}

Result<QString> Tunnel::socketFor(const model::Endpoint& endpoint) {
    if (hasEnded()) {
        const wire::Failure failure = lastWords();
        start();
        return failure;
    }
    if (const auto known = sockets_.find(endpoint); known != sockets_.end()) {
        return known->second;
    }
    const QString socket = folder_.filePath(QString::number(++socketsMade_));
    QProcess request;
    request.start(u"ssh"_s, {u"-F"_s, u"none"_s, u"-S"_s, control_, u"-O"_s, u"forward"_s, u"-L"_s,
                             socket + u':' + endpoint.text(), u"--"_s, host_});
    if (!request.waitForFinished(2000) || request.exitCode() != 0) {
        return fail(Tr::tr("the tunnel through %1 is not up").arg(host_));
    }
    return sockets_[endpoint] = socket;
}

} // namespace client
