find_package(Qt6Keychain REQUIRED GLOBAL)

slotlab_library(ui LINKS files lessons report widgets Qt6Keychain::Qt6Keychain)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_precompile_headers(ui REUSE_FROM widgets)
