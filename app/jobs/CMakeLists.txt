slotlab_library(jobs LINKS client)
target_precompile_headers(jobs REUSE_FROM model)
