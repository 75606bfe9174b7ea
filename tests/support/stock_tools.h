// redis-cli and redis-server as judges that share no code with what is tested.
#pragma once

#include "lab/port_claim.h"
#include "model/base/endpoint.h"

#include <QProcess>
#include <QTemporaryDir>

namespace support {

/// Its output, trimmed.
QString redisCli(const model::Endpoint& node, const QStringList& arguments, const QByteArray& input = {});

/// Whether `redis-cli --cluster check` finds every slot covered, closed and agreed on.
bool passesClusterCheck(const model::Endpoint& node);

bool isRunning(qint64 pid);
qint64 pidOf(const model::Endpoint& node);

/// A redis-server that no lab started.
class StockServer {
public:
    explicit StockServer(std::uint16_t port, const QStringList& arguments = {},
                         const QString& program = "redis-server");
    ~StockServer();
    Q_DISABLE_COPY_MOVE(StockServer)

    model::Endpoint endpoint() const { return endpoint_; }
    qint64 pid() const { return process_.processId(); }
    QString path(const QString& file) const { return dir_.filePath(file); }
    bool awaitAnswer() const;
    /// Kills it if it runs, and starts it again in its folder.
    void restart();

private:
    model::Endpoint endpoint_;
    QTemporaryDir dir_;
    QProcess process_;
};

/// Kept from the labs of other tests for as long as the claim lives.
lab::PortClaim freePort();

} // namespace support
