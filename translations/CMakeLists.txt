find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

set(others slotlab_ru.ts slotlab_zh_CN.ts slotlab_zh_TW.ts)
qt_add_translation(compiled slotlab_en.ts ${others} OPTIONS -silent)
add_library(translations STATIC ${compiled})
set_target_properties(translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_executable(lesson_texts EXCLUDE_FROM_ALL lesson_texts.cpp)
target_link_libraries(lesson_texts PRIVATE lessons)
set_target_properties(lesson_texts PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
slotlab_strict(lesson_texts)

set(texts ${CMAKE_CURRENT_BINARY_DIR}/lesson_texts.h)
set(lupdate Qt6::lupdate -silent -no-obsolete -locations none -extensions cpp,h -I app -I . app widgets ${texts})
add_custom_command(OUTPUT ${texts} COMMAND lesson_texts ${texts} DEPENDS lesson_texts)

# `./dev translations` brings the files up to date. English lists only its plurals.
list(TRANSFORM others PREPEND translations/)
add_custom_target(update_translations DEPENDS ${texts} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND ${lupdate} -pluralonly -ts translations/slotlab_en.ts
  COMMAND ${lupdate} -ts ${others})

# All that there is to translate, for the tests to hold the files against.
add_custom_target(wanted_translations DEPENDS ${texts} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMAND ${lupdate} -target-language en -ts ${CMAKE_CURRENT_BINARY_DIR}/wanted.ts 2> ${CMAKE_CURRENT_BINARY_DIR}/lupdate.log)
