// A cluster of real servers for testing slot migration: three primaries that share the slots, an empty fourth, and
// perhaps a replica of each.
#pragma once

#include "support/stock_tools.h"

#include <QMap>

#include <thread>

namespace support {

class GrowingCluster : public StockNodes {
public:
    struct Setup {
        QString program = "redis-server";
        bool hasReplicas = false;
        QStringList arguments{};
        /// The program of the fourth primary, if it differs.
        QString newProgram{};
    };

    explicit GrowingCluster(const Setup& setup);

    bool isReady() const { return isReady_; }
    QString address(std::size_t index = 0) const { return (*this)[index].endpoint().text(); }
    QString id(std::size_t index) const { return ask(index, "CLUSTER MYID"); }
    /// Sends several commands, one a line, on one connection.
    QString askLines(std::size_t index, const QString& lines) const;
    int keysIn(std::size_t index, int slot) const {
        return ask(index, "CLUSTER COUNTKEYSINSLOT " + QString::number(slot)).toInt();
    }
    /// A field of INFO, or the count of a cmdstat_ or errorstat_ line. 0 if there is none.
    qint64 infoCount(std::size_t index, const QString& field) const;
    /// Polls tightly until the node has that many keys, so that a test can act in the middle of a move.
    bool awaitKeys(std::size_t index, int minKeys = 1) const;
    /// Gives the node a maxmemory that far above what it uses, and has it evict.
    void limitFreeMemory(std::size_t index, qint64 bytes) const;
    /// Every node's role, to tell whether one has been failed over.
    QString roles() const;
    void signal(std::size_t index, int number) const;

    /// Sets PREFIX0 to PREFIXn, each to a value that starts with its number. Every third one expires, at its own time.
    bool fill(const QString& prefix, int count, int valueBytes = 100) const;
    /// How many of those keys lack their value or their expiry, as a cluster client finds them through that node.
    int countDamaged(const QString& prefix, int count, int valueBytes = 100, std::size_t through = 1) const;
    /// Waits until every running node reports ok, and the replicas have all that their primaries have.
    bool awaitStable() const;
    /// Every running node's own slots and markers, to tell whether anything has changed.
    QString slotsOfAll() const;

    /// Opens the slot from one node to another, and moves that many of its keys, as redis-cli would.
    void halfMove(int slot, std::size_t from, std::size_t to, int keys) const;

private:
    bool isReady_ = false;
};

/// A cluster client that writes numbered keys one at a time, and remembers what was acknowledged.
class Writer {
public:
    explicit Writer(const model::Endpoint& seed);

    /// Stops it. The last acknowledged value of each key.
    const QMap<QString, QString>& finish();
    /// How long each write took, with its redirects, in milliseconds.
    const std::vector<double>& latencies() const { return latencies_; }
    int failures() const { return failures_; }

private:
    void run(const model::Endpoint& seed, const std::stop_token& stop);

    QMap<QString, QString> written_;
    std::vector<double> latencies_;
    int failures_ = 0;
    std::jthread thread_;
};

/// The replies of `redis-cli -c` to these lines, without its notes on redirects.
QStringList askAnywhere(const model::Endpoint& node, const QByteArray& lines);

} // namespace support
