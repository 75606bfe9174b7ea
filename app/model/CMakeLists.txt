slotlab_library(model
  SOURCES agreement.cpp command.cpp command_table.cpp data_findings.cpp endpoint.cpp estimate.cpp event.cpp
    explain.cpp findings.cpp footprint.cpp frame.cpp growth.cpp history.cpp key_pattern.cpp load.cpp names.cpp
    outlook.cpp plan.cpp recording.cpp recording_file.cpp records.cpp reply.cpp retag.cpp roster.cpp snapshot.cpp
    snapshot_codec.cpp survey.cpp survey_file.cpp table.cpp tally.cpp text.cpp trial.cpp
  LINKS wire translations Qt6::Core)
target_precompile_headers(model PRIVATE <QCoreApplication> <QDir> <QLocale> <QProcess> <QThread> <QTimer>
  <bitset> <condition_variable> <deque> <future> <map> <set> <variant>)
