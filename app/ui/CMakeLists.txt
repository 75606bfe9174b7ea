slotlab_library(ui
  SOURCES clients_view.cpp cluster_page.cpp command_line.cpp console.cpp culprit_finder.cpp experiment_panel.cpp
          incident_bench.cpp lab_dialog.cpp log_view.cpp main_window.cpp map_bar.cpp message_list.cpp move_bar.cpp
          network_view.cpp node_menu.cpp node_picker.cpp operator.cpp parts.cpp player.cpp script_bench.cpp
          side_panel.cpp slot_keys.cpp time_bar.cpp top_bar.cpp transcript.cpp view_bar.cpp workbench.cpp
          workload_driver.cpp workload_popup.cpp
  LINKS lab widgets)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_precompile_headers(ui REUSE_FROM widgets)
