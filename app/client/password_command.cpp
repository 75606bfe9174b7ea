#include "client/password_command.h"

#include "platform/child_process.h"

#include <QProcess>
#include <QTimer>

namespace client {
namespace {

/// Enough for a cloud's tool to start, and to fetch a token over a slow network.
constexpr std::chrono::seconds passwordTimeout{30};
/// Tokens are a few kilobytes.
constexpr qint64 maxPasswordBytes = 64 << 10;

/// Killing only the shell would leave the programs that it has started running.
void killShellAndChildren(QProcess& shell) {
    // A process that is not running has the id 0, which stands for our own process group.
    if (shell.processId() > 0) {
        platform::killProcessGroup(shell.processId());
    }
    shell.kill();
}

} // namespace

PasswordCommand::~PasswordCommand() {
    io_.call([this] {
        if (process_) {
            killShellAndChildren(*process_);
            platform::killAndWait(*process_);
            delete process_;
        }
    });
}

void PasswordCommand::request(OnPassword done) {
    waiting_.push_back(std::move(done));
    if (!process_) {
        start();
    }
}

model::Result<std::string> PasswordCommand::recent() {
    const auto promise = std::make_shared<std::promise<model::Result<std::string>>>();
    auto result = promise->get_future();
    io_.post([this, promise] {
        if (cacheExpiry_.hasExpired()) {
            request([promise](const model::Result<std::string>& password) { promise->set_value(password); });
        } else {
            promise->set_value(cachedPassword_);
        }
    });
    return result.get();
}

void PasswordCommand::start() {
    process_ = new QProcess;
    process_->setProcessChannelMode(QProcess::ForwardedErrorChannel);
    process_->setStandardInputFile(QProcess::nullDevice());
    platform::superviseAsServer(*process_);
    platform::whenEnded(*process_, [this] { finish(); });
    QObject::connect(process_, &QProcess::readyReadStandardOutput, process_, [process = process_] {
        if (process->bytesAvailable() > maxPasswordBytes) {
            killShellAndChildren(*process);
        }
    });
    QTimer::singleShot(passwordTimeout, process_, [process = process_] { killShellAndChildren(*process); });
    process_->start(u"/bin/sh"_s, {u"-c"_s, command_});
}

/// No failure repeats the command or its output, either of which may hold a secret.
model::Result<std::string> PasswordCommand::outcome() {
    using model::Note;
    if (process_->error() != QProcess::UnknownError || process_->bytesAvailable() > maxPasswordBytes) {
        return model::fail(Note(Note::Kind::PasswordCommandStopped));
    }
    if (process_->exitCode() != 0) {
        return model::fail(Note(Note::Kind::PasswordCommandFailed, QString::number(process_->exitCode())));
    }
    QByteArray line = process_->readLine();
    while (line.endsWith('\n') || line.endsWith('\r')) {
        line.chop(1);
    }
    if (line.isEmpty()) {
        return model::fail(Note(Note::Kind::PasswordCommandSilent));
    }
    return line.toStdString();
}

void PasswordCommand::finish() {
    // MIGRATE carries a password in every batch. Tokens last minutes, so a password is reused for this long.
    constexpr std::chrono::seconds freshness{10};
    const model::Result<std::string> password = outcome();
    std::exchange(process_, nullptr)->deleteLater();
    cachedPassword_ = password ? *password : std::string();
    cacheExpiry_ = password ? QDeadlineTimer(freshness) : QDeadlineTimer();
    for (const OnPassword& done : std::exchange(waiting_, {})) {
        done(password);
    }
}

} // namespace client
