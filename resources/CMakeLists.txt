add_library(resources STATIC style.qss)
set_target_properties(resources PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources resources PREFIX / FILES down.xpm slotlab.svg style.qss tick.xpm up.xpm)
