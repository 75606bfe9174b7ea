slotlab_test(window_test.cpp LINKS window_support WINDOW)
