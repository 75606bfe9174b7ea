slotlab_library(rdb LINKS model)
target_precompile_headers(rdb REUSE_FROM model)
