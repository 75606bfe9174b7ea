slotlab_library(client
  SOURCES codec.cpp connection.cpp guard.cpp info.cpp loop.cpp session.cpp target.cpp tunnel.cpp
  LINKS model Qt6::Network PkgConfig::hiredis)
target_precompile_headers(client REUSE_FROM model)
