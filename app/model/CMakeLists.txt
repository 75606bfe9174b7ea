slotlab_library(model
  SOURCES agreement.cpp command.cpp command_table.cpp event.cpp explain.cpp findings.cpp footprint.cpp frame.cpp
          history.cpp load.cpp outlook.cpp plan.cpp recording.cpp recording_file.cpp reply.cpp snapshot.cpp
          snapshot_codec.cpp text.cpp trial.cpp
  LINKS wire translations Qt6::Core)
target_precompile_headers(model PRIVATE <QCoreApplication> <QDir> <QLocale> <QProcess> <QThread> <QTimer>
  <bitset> <condition_variable> <deque> <future> <map> <set> <variant>)
