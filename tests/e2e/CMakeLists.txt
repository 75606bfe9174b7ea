slotlab_test(window_test.cpp LINKS window_support WINDOW)
slotlab_test(failover_window_test.cpp LINKS window_support WINDOW)
slotlab_test(keys_window_test.cpp LINKS window_support WINDOW)
