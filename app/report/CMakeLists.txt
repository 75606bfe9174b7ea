slotlab_library(report LINKS widgets)
target_precompile_headers(report REUSE_FROM widgets)
