find_library(csv_library csv REQUIRED)

slotlab_library(files LINKS model ${csv_library})
target_precompile_headers(files REUSE_FROM model)
