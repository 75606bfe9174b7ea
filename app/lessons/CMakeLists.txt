slotlab_library(lessons LINKS lab)
target_precompile_headers(lessons REUSE_FROM model)

file(GLOB built_in CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/lessons/*.lesson)
qt_add_resources(lessons lessons PREFIX /lessons BASE ${PROJECT_SOURCE_DIR}/resources/lessons FILES ${built_in})
