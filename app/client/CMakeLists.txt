slotlab_library(client LINKS model Qt6::Network PkgConfig::hiredis)
target_precompile_headers(client REUSE_FROM model)
