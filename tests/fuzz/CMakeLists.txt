# `./dev fuzz` runs these. Only clang can link the fuzzer, but it is always compiled, so that it keeps building.
add_library(fuzz_targets OBJECT fuzzer.cpp)
target_link_libraries(fuzz_targets PUBLIC server)
if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE fuzz_targets -fsanitize=fuzzer)
endif()

add_executable(fuzz_seeds seeds.cpp)
target_link_libraries(fuzz_seeds PRIVATE node_likeness)
target_precompile_headers(fuzz_seeds REUSE_FROM test_headers)
