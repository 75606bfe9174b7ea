// A cluster of real servers that `redis-cli --cluster create` has formed. It stands in for a production cluster.
#pragma once

#include "client/target.h"
#include "model/findings/findings.h"
#include "support/engines.h"
#include "support/stock_tools.h"

namespace support {

/// A row for each of `stockEngines()`, in the column "engine".
void addStockEngineRows();
/// Those of `stockEngines()` that write a later version of RDB and DUMP than the system's redis-server does.
QStringList enginesWithNewerDumps();
QStringList codesOf(const model::Findings& findings);

class StockCluster : public StockNodes {
public:
    struct Key {
        std::string name;
        std::size_t valueBytes = 10;
    };

    /// Three primaries, and then their replicas. With arguments for redis-cli, the nodes speak only TLS.
    explicit StockCluster(const QString& program, int replicas = 0, const QStringList& arguments = {},
                          QStringList tlsForCli = {});

    bool isReady() const { return isReady_; }
    client::Target target() const { return {(*this)[0].endpoint()}; }

    /// Adds up a field of INFO, or the calls of a cmdstat_ line, over these nodes.
    double sum(std::size_t first, std::size_t end, const QString& field) const;
    /// Writes keys 0 to count - 1, and waits until the replicas have them.
    bool fill(int count, const std::function<Key(int)>& keyOf) const;

private:
    bool isReady_ = false;
};

/// Four keys in five are order:{shop}:N, and the rest user:N. Their sizes vary from 20 to 2,000 bytes.
StockCluster::Key incidentKey(int index);

} // namespace support
