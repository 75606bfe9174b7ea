# The tests of lab-node use this too. The sanitizer build makes only those, so it must link none of the app's libraries.
add_library(common_support STATIC files.cpp process.cpp server_process.cpp)
target_precompile_headers(common_support REUSE_FROM test_headers)

add_library(lab_support STATIC cluster_client.cpp growing_cluster.cpp stock_cluster.cpp stock_tools.cpp test_lab.cpp)
target_link_libraries(lab_support PUBLIC common_support lab)
target_precompile_headers(lab_support REUSE_FROM test_headers)
add_dependencies(lab_support lab-node)

add_library(window_support STATIC window_driver.cpp)
target_link_libraries(window_support PUBLIC lab_support ui)

target_precompile_headers(window_support PRIVATE <QApplication> window_driver.h)
