slotlab_test(slots/map_test.cpp LINKS widgets WINDOW)
slotlab_test(common/drawing_test.cpp LINKS widgets WINDOW)
