slotlab_library(jobs
  SOURCES attachment.cpp cluster.cpp cluster_lock.cpp conversation.cpp key_lister.cpp key_sources.cpp membership.cpp
    node_survey.cpp orders.cpp probe.cpp routing.cpp slot_listing.cpp survey.cpp survey_details.cpp watch.cpp
    migration/apply.cpp migration/backup_store.cpp
    migration/conflict_log.cpp migration/conflicts.cpp migration/context.cpp
    migration/diagnosis.cpp migration/fix.cpp migration/journal.cpp migration/migration.cpp
    migration/node_settings.cpp migration/pace.cpp migration/plan_file.cpp migration/replica_wait.cpp
    migration/run.cpp migration/schedule.cpp migration/slot_reader.cpp migration/target_capacity.cpp
    migration/atomic/atomic_dialect.cpp migration/atomic/atomic_move.cpp migration/classic/backup.cpp
    migration/classic/classic_move.cpp migration/classic/key_by_key.cpp migration/classic/key_transfer.cpp
    migration/classic/large_keys.cpp migration/classic/migrate_path.cpp migration/classic/roll_back.cpp
    migration/classic/slot_marks.cpp migration/classic/successor_watch.cpp migration/classic/target_copies.cpp
    migration/preflight/compatibility.cpp migration/preflight/preflight.cpp migration/preflight/preview.cpp
    migration/preflight/rights.cpp
  LINKS client)
target_precompile_headers(jobs REUSE_FROM model)
