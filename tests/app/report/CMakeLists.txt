slotlab_test(report_test.cpp LINKS common_support csv report WIDGETS)
