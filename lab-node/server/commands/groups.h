// The command table comes in groups, each in the file that holds its handlers. A command with subcommands stands
// before them.
#pragma once

#include "server/command.h"

#include <array>

namespace server::commands {

using Group = std::span<const CommandSpec>;

Group administration();
Group clusterChanges();
Group clusterReports();
Group connection();
Group info();
Group introspection();
Group keys();
Group replication();
Group sets();
Group slotStatistics();
Group sortedSetRanges();
Group sortedSets();
Group strings();
Group transfer();

inline constexpr std::array groups{administration, clusterReports,  clusterChanges, slotStatistics, connection,
                                   info,           introspection,   keys,           replication,    sets,
                                   sortedSets,     sortedSetRanges, strings,        transfer};

/// The handler of every HELP subcommand.
wire::Result<> help(Call& call);

} // namespace server::commands
