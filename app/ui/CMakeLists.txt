slotlab_library(ui LINKS state report widgets)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_precompile_headers(ui REUSE_FROM widgets)
