slotlab_library(jobs
  SOURCES migration/apply.cpp migration/atomic/atomic_dialect.cpp migration/atomic/atomic_move.cpp attachment.cpp migration/classic/classic_move.cpp cluster.cpp cluster_lock.cpp
    conversation.cpp migration/context.cpp migration/target_capacity.cpp migration/journal.cpp migration/classic/key_transfer.cpp membership.cpp migration/fix.cpp migration/migration.cpp
    node_survey.cpp orders.cpp migration/pace.cpp migration/plan_file.cpp migration/preflight/preflight.cpp migration/preflight/preview.cpp probe.cpp routing.cpp slot_listing.cpp
    migration/slot_reader.cpp survey.cpp survey_details.cpp watch.cpp
  LINKS client)
target_precompile_headers(jobs REUSE_FROM model)
