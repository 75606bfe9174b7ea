pkg_check_modules(uv REQUIRED IMPORTED_TARGET libuv)

slotlab_library(host LINKS server PkgConfig::uv)

add_executable(lab-node main.cpp)
target_link_libraries(lab-node PRIVATE host)
slotlab_strict(lab-node)
