// Fills real servers, and lists their keys both by asking them and by scanning their RDB files, for comparison.
#pragma once

#include "files/rdb/scan.h"
#include "support/engines.h"
#include "support/real_server.h"

#include <map>

namespace support {

bool hasCommand(Server& server, const QString& name);
/// "Redis 7.0.15", from INFO.
QString engineName(Server& server);
/// Ends the test program if the script fails. In it, `call` is `redis.call`.
Reply runScript(Server& server, const std::string& script);
/// A few small keys of each type and encoding that the engine has, in two databases.
void addEveryType(Server& server);
/// Gives the path of the file.
QString save(Server& server);

struct Listed {
    QString type;
    std::uint64_t bytes = 0;
};
using Listing = std::map<std::string, Listed>;

/// Of all databases, by TYPE and MEMORY USAGE.
Listing listKeys(Server& server);
/// A line of type and name for each key.
QStringList typesAndNames(const Listing& keys);

struct Scanned {
    Listing keys;
    rdb::Summary summary;
    QString failure;
};

Scanned scanFile(const QString& path);

} // namespace support
