slotlab_test(storm_test.cpp LINKS lab_support NEEDS slotlab SLOW ENGINES)
target_sources(storm_test PRIVATE checking_client.cpp storm.cpp)
# It fails on any failover that it did not cause, so no other test may starve its nodes.
set_tests_properties(storm_test PROPERTIES RUN_SERIAL ON)
