slotlab_library(ui
  SOURCES cluster_page.cpp command_line.cpp console.cpp culprit_finder.cpp experiment_panel.cpp incident_bench.cpp
          lab_dialog.cpp log_view.cpp main_window.cpp map_bar.cpp move_bar.cpp node_menu.cpp node_picker.cpp
          operator.cpp parts.cpp script_bench.cpp side_panel.cpp slot_keys.cpp top_bar.cpp transcript.cpp
          workbench.cpp workload_driver.cpp workload_popup.cpp
  LINKS lab widgets)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_precompile_headers(ui REUSE_FROM widgets)
