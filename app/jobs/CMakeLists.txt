slotlab_library(jobs
  SOURCES conversation.cpp migration.cpp orders.cpp pace.cpp probe.cpp routing.cpp slot_listing.cpp watch.cpp
  LINKS client)
target_precompile_headers(jobs REUSE_FROM model)
