find_library(csv_library csv REQUIRED)

slotlab_library(files
  SOURCES key_list.cpp kinds.cpp lines.cpp size_text.cpp survey.cpp topology_text.cpp
  LINKS rdb ${csv_library})
target_precompile_headers(files REUSE_FROM model)
