find_package(Qt6Keychain REQUIRED GLOBAL)

slotlab_library(state LINKS files lessons Qt6Keychain::Qt6Keychain)
set_target_properties(state PROPERTIES AUTOMOC ON)
target_precompile_headers(state REUSE_FROM model)
