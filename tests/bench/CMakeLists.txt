# `./dev bench` runs these. They are built with the tests, so that they keep building.
add_executable(startup_bench startup_bench.cpp)
target_link_libraries(startup_bench PRIVATE lab_support)
target_precompile_headers(startup_bench REUSE_FROM test_headers)
add_dependencies(startup_bench slotlab)

add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE window_support)

add_executable(history_bench history_bench.cpp)
target_link_libraries(history_bench PRIVATE window_support)

add_executable(node_bench node_bench.cpp)
target_link_libraries(node_bench PRIVATE node_test_support)
target_precompile_headers(node_bench REUSE_FROM test_headers)
add_dependencies(node_bench lab-node)

add_executable(tap_bench tap_bench.cpp)
target_link_libraries(tap_bench PRIVATE lab_support)
target_precompile_headers(tap_bench REUSE_FROM test_headers)

add_executable(ninety_bench ninety_bench.cpp)
target_link_libraries(ninety_bench PRIVATE lab_support)
target_precompile_headers(ninety_bench REUSE_FROM test_headers)

add_executable(rdb_bench rdb_bench.cpp)
target_link_libraries(rdb_bench PRIVATE rdb node_test_support)
target_precompile_headers(rdb_bench REUSE_FROM test_headers)

add_executable(survey_bench survey_bench.cpp)
target_link_libraries(survey_bench PRIVATE lab_support)
target_precompile_headers(survey_bench REUSE_FROM test_headers)
add_dependencies(survey_bench slotlab)

add_executable(large_window_bench large_window_bench.cpp)
target_link_libraries(large_window_bench PRIVATE window_support)
