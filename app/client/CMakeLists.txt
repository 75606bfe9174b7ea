slotlab_library(client LINKS model platform Qt6::Network PkgConfig::hiredis)
target_precompile_headers(client REUSE_FROM model)
