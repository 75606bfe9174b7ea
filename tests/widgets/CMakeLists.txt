slotlab_test(map_test.cpp LINKS widgets WINDOW)
