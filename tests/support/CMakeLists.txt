add_library(lab_support STATIC cluster_client.cpp growing_cluster.cpp stock_cluster.cpp stock_tools.cpp test_lab.cpp)
target_link_libraries(lab_support PUBLIC lab)
target_precompile_headers(lab_support REUSE_FROM test_headers)
add_dependencies(lab_support lab-node)

add_library(window_support STATIC window_driver.cpp)
target_link_libraries(window_support PUBLIC lab_support ui)

target_precompile_headers(window_support PRIVATE <QApplication> window_driver.h)
