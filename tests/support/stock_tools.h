// The unmodified ("stock") redis-cli and redis-server. They share no code with slotlab, so tests check it against them.
#pragma once

#include "lab/nodes/port_claim.h"
#include "model/base/command.h"
#include "model/base/endpoint.h"
#include "support/server_process.h"

#include <list>

namespace support {

/// Runs redis-cli against the node, and returns its output, trimmed.
QString redisCli(const model::Endpoint& node, const QStringList& arguments, const QByteArray& input = {});

/// Whether `redis-cli --cluster check` finds every slot covered, closed and agreed on.
bool passesClusterCheck(const model::Endpoint& node);

/// The first number in a field of INFO, such as the calls of a cmdstat_ line or the keys of db0. Zero if it is absent.
double infoNumber(const QString& info, const QString& field);
qint64 pidOf(const model::Endpoint& node);

/// A redis-server that no lab started.
class StockServer : public ServerProcess {
public:
    explicit StockServer(std::uint16_t port, const QStringList& arguments = {}, const QString& program = "redis-server")
        : ServerProcess(program, port, arguments), endpoint_{"127.0.0.1", port} {}

    model::Endpoint endpoint() const { return endpoint_; }
    bool awaitAnswer() const;

private:
    model::Endpoint endpoint_;
};

/// What `StockCluster` and `GrowingCluster` share: servers in cluster mode, of which the first three split the slots
/// evenly, and redis-cli to talk to them.
class StockNodes {
public:
    const StockServer& operator[](std::size_t index) const {
        return *std::next(servers_.begin(), static_cast<std::ptrdiff_t>(index));
    }
    std::size_t size() const { return servers_.size(); }

    /// Passes the words of the line to redis-cli.
    QString ask(std::size_t index, const QString& line) const;
    void askAll(const QString& line) const;
    /// Starts a killed node again, with its nodes.conf.
    void restart(std::size_t index);

protected:
    /// The first slot of each of the three primaries, as `redis-cli --cluster create` assigns them, and then the end.
    static constexpr std::array<std::size_t, 4> firstSlots{0, 5461, 10923, 16384};

    /// With TLS arguments for redis-cli, the nodes speak only TLS.
    explicit StockNodes(QStringList tlsForCli = {}) : tlsForCli_(std::move(tlsForCli)) {}

    /// Starts a node on the first free port from `firstPort` on.
    const StockServer& addNode(const QString& program, std::uint16_t firstPort, const QStringList& arguments);
    /// Pipes commands 0 to count - 1 to the primaries that own their keys. The key is a command's second word.
    bool pipeToOwners(int count, const std::function<model::Command(int)>& commandOf) const;
    QString runCli(std::size_t index, const QStringList& arguments, const QByteArray& input = {}) const;

private:
    QStringList tlsForCli_;
    std::vector<std::pair<lab::PortClaim, lab::PortClaim>> ports_;
    std::list<StockServer> servers_;
};

} // namespace support
