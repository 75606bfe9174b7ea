// A cluster that redis-cli has made of real servers, as production would be, and a few ways to look into it.
#pragma once

#include "client/target.h"
#include "model/findings/findings.h"
#include "support/engines.h"
#include "support/stock_tools.h"

#include <list>

namespace support {

/// A row for each of `stockEngines()`, in the column "engine".
void addStockEngineRows();
/// Those of `stockEngines()` that write a later version of RDB and DUMP than the system's redis-server does.
QStringList enginesWithNewerDumps();
QStringList codesOf(const model::Findings& findings);
QByteArray contentsOf(const QString& path);
QString writeFile(const QTemporaryDir& folder, const QString& name, const QByteArray& contents);

class StockCluster {
public:
    struct Key {
        std::string name;
        std::size_t valueBytes = 10;
    };

    /// Three primaries, and then their replicas. With arguments for redis-cli, the nodes speak only TLS.
    explicit StockCluster(const QString& program, int replicas = 0, const QStringList& arguments = {},
                          QStringList tlsForCli = {});

    bool isReady() const { return isReady_; }
    const StockServer& operator[](std::size_t index) const {
        return *std::next(servers_.begin(), static_cast<std::ptrdiff_t>(index));
    }
    std::size_t size() const { return servers_.size(); }
    client::Target target() const { return {servers_.front().endpoint()}; }

    /// The words of the line go to redis-cli.
    QString ask(std::size_t index, const QString& line) const;
    void askAll(const QString& line) const;
    /// Adds up a field of INFO, or the calls of a cmdstat_ line, over these nodes.
    double sum(std::size_t first, std::size_t end, const QString& field) const;
    /// Writes keys 0 to count - 1, and waits until the replicas have them.
    bool fill(int count, const std::function<Key(int)>& keyOf) const;

private:
    std::vector<std::pair<lab::PortClaim, lab::PortClaim>> ports_;
    std::list<StockServer> servers_;
    QStringList tls_;
    bool isReady_ = false;
};

/// Four keys in five are order:{shop}:N, and the rest user:N. Their sizes vary from 20 to 2,000 bytes.
StockCluster::Key incidentKey(int index);

} // namespace support
