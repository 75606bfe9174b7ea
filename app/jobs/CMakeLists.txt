slotlab_library(jobs
  SOURCES attachment.cpp cluster.cpp conversation.cpp migration.cpp node_survey.cpp orders.cpp pace.cpp probe.cpp
    routing.cpp slot_listing.cpp survey.cpp survey_details.cpp watch.cpp
  LINKS client)
target_precompile_headers(jobs REUSE_FROM model)
