slotlab_library(cli
  SOURCES check_command.cpp interrupt.cpp lab_command.cpp output.cpp report_command.cpp slot_command.cpp source.cpp
    survey_command.cpp window_command.cpp
  LINKS ui)
target_precompile_headers(cli REUSE_FROM widgets)

find_package(CLI11 2.1 REQUIRED)

add_executable(slotlab main.cpp)
target_link_libraries(slotlab PRIVATE cli CLI11::CLI11)
target_compile_definitions(slotlab PRIVATE SLOTLAB_VERSION="${PROJECT_VERSION}")
add_dependencies(slotlab lab-node)
slotlab_strict(slotlab)
