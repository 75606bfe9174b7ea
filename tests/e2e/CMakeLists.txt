slotlab_test(window_test.cpp LINKS window_support WINDOW)
slotlab_test(failover_window_test.cpp LINKS window_support WINDOW)
slotlab_test(keys_window_test.cpp LINKS window_support WINDOW)
slotlab_test(plan_window_test.cpp LINKS window_support NEEDS slotlab WINDOW SLOW)
