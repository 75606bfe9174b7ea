slotlab_library(rdb
  SOURCES array.cpp input.cpp module.cpp scan.cpp signature.cpp stream.cpp values.cpp
  LINKS model)
target_precompile_headers(rdb REUSE_FROM model)
