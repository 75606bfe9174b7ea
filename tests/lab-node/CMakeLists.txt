# Told that the compiler has concepts, Qt 6.4's moc reads libstdc++'s <concepts> and fails to parse it.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)

# Only the library is taken: hiredis's compile flags would rule out the precompiled header.
pkg_check_modules(hiredis REQUIRED hiredis)

add_library(node_test_support STATIC support/real_server.cpp support/reply.cpp support/simulation.cpp)
target_include_directories(node_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(node_test_support PUBLIC server Qt6::Test ${hiredis_LINK_LIBRARIES})
target_precompile_headers(node_test_support REUSE_FROM test_headers)

slotlab_test(wire/slot_test.cpp LINKS wire)
slotlab_test(wire/text_codecs_test.cpp LINKS wire)
slotlab_test(wire/binary_codecs_test.cpp LINKS wire)
slotlab_test(store/keyspace_test.cpp LINKS store)
slotlab_test(server/node_step_test.cpp LINKS node_test_support)
slotlab_test(host/node_process_test.cpp LINKS node_test_support NEEDS lab-node)
slotlab_test(host/node_likeness_test.cpp LINKS node_test_support NEEDS lab-node)
slotlab_test(host/node_cluster_test.cpp LINKS node_test_support NEEDS lab-node SLOW)
