slotlab_test(slots/map_test.cpp LINKS widgets WINDOW)
