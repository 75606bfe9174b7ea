slotlab_library(jobs
  SOURCES apply.cpp atomic_dialect.cpp atomic_move.cpp attachment.cpp classic_move.cpp cluster.cpp cluster_lock.cpp
    conversation.cpp haul.cpp intake.cpp journal.cpp key_transfer.cpp membership.cpp mending.cpp migration.cpp
    node_survey.cpp orders.cpp pace.cpp plan_file.cpp preflight.cpp preview.cpp probe.cpp routing.cpp slot_listing.cpp
    slot_reader.cpp survey.cpp survey_details.cpp watch.cpp
  LINKS client)
target_precompile_headers(jobs REUSE_FROM model)
