find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

qt_add_translation(compiled slotlab_en.ts OPTIONS -silent)
add_library(translations STATIC ${compiled})
set_target_properties(translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
