find_package(CLI11 2.1 REQUIRED)

slotlab_library(cli
  SOURCES apply_command.cpp arguments.cpp check_command.cpp forecast_command.cpp handout.cpp interrupt.cpp
    lab_command.cpp lesson_command.cpp output.cpp plan_command.cpp report_command.cpp slot_command.cpp source.cpp
    survey_command.cpp terminal.cpp window_command.cpp
  LINKS ui CLI11::CLI11)
target_precompile_headers(cli REUSE_FROM widgets)
set_source_files_properties(arguments.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS -O0)

add_executable(slotlab main.cpp)
target_link_libraries(slotlab PRIVATE cli)
target_compile_definitions(slotlab PRIVATE SLOTLAB_VERSION="${PROJECT_VERSION}")
add_dependencies(slotlab lab-node)
slotlab_strict(slotlab)
