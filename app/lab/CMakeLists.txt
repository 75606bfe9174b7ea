slotlab_library(lab LINKS jobs Boost::headers Threads::Threads)
target_precompile_headers(lab REUSE_FROM model)
set_source_files_properties(network/tap.cpp network/tap_link.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
