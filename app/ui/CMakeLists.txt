find_package(Qt6Keychain REQUIRED GLOBAL)

slotlab_library(ui
  SOURCES change_dialog.cpp clients_view.cpp cluster_page.cpp command_line.cpp connect_dialog.cpp connections.cpp
    console.cpp culprit_finder.cpp dialogs.cpp draft_view.cpp experiment_panel.cpp family_editor.cpp finding_list.cpp
    forecaster.cpp heartbeat_view.cpp incident_bench.cpp keys_page.cpp lab_dialog.cpp lesson_panel.cpp
    lessons_page.cpp log_view.cpp main_window.cpp map_bar.cpp message_list.cpp move_bar.cpp network_view.cpp
    node_menu.cpp node_picker.cpp operator.cpp pages.cpp parts.cpp plan_page.cpp player.cpp production.cpp
    retag_panel.cpp scenario_panel.cpp schemes_view.cpp script_bench.cpp side_panel.cpp slot_keys.cpp source_menu.cpp
    spotlight.cpp survey_bar.cpp surveyor.cpp table_view.cpp tables_view.cpp teacher.cpp time_bar.cpp top_bar.cpp
    transcript.cpp view_bar.cpp view_menu.cpp waiting_room.cpp weight_editor.cpp workbench.cpp workload_driver.cpp
    workload_popup.cpp
  LINKS files lessons report widgets Qt6Keychain::Qt6Keychain)
set_target_properties(ui PROPERTIES AUTOMOC ON)
target_precompile_headers(ui REUSE_FROM widgets)
