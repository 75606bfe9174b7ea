slotlab_library(server
  SOURCES aof.cpp call.cpp command.cpp core.cpp dispatch.cpp feed.cpp left_out.cpp migrations.cpp node.cpp
          routing.cpp settings.cpp snapshots.cpp statistics.cpp upstream.cpp
          commands/administration.cpp commands/clients.cpp commands/cluster_changes.cpp commands/cluster_reports.cpp
          commands/connection.cpp commands/expiry.cpp commands/hashes.cpp commands/info.cpp commands/introspection.cpp
          commands/keys.cpp commands/lists.cpp commands/members.cpp commands/replication.cpp commands/scans.cpp
          commands/sets.cpp commands/slot_statistics.cpp commands/sorted_set_algebra.cpp commands/sorted_set_ranges.cpp
          commands/sorted_sets.cpp commands/strings.cpp commands/transactions.cpp commands/transfer.cpp
  LINKS cluster store)
target_compile_definitions(server PUBLIC LAB_NODE_VERSION="${PROJECT_VERSION}")
target_precompile_headers(server PRIVATE <algorithm> <chrono> <functional> <map> <memory> <random> <set> <variant>)
