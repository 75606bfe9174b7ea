slotlab_test(wire/slot_test.cpp LINKS wire)
