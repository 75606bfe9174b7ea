slotlab_library(model
  SOURCES agreement.cpp balance.cpp balance_goal.cpp balance_layout.cpp balance_ranges.cpp balance_repair.cpp
    balance_schedule.cpp balance_search.cpp balance_spread.cpp command.cpp command_table.cpp data_findings.cpp
    document.cpp endpoint.cpp estimate.cpp event.cpp explain.cpp findings.cpp footprint.cpp forecast.cpp
    forecast_words.cpp frame.cpp growth.cpp heartbeat.cpp history.cpp itinerary.cpp key_pattern.cpp language.cpp
    live_tables.cpp load.cpp losses.cpp memory.cpp names.cpp outlook.cpp plan.cpp projection.cpp proposal.cpp
    recording.cpp recording_file.cpp records.cpp repair.cpp reply.cpp retag.cpp roster.cpp saving.cpp scenario.cpp
    scenario_file.cpp scenario_from_survey.cpp schemes.cpp snapshot.cpp snapshot_codec.cpp survey.cpp survey_file.cpp
    table.cpp tally.cpp text.cpp trial.cpp
  LINKS wire translations Qt6::Core)
target_precompile_headers(model PRIVATE <QCoreApplication> <QDir> <QLocale> <QProcess> <QThread> <QTimer>
  <bitset> <condition_variable> <deque> <future> <map> <set> <variant>)
