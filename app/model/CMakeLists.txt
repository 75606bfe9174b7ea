slotlab_library(model
  SOURCES agreement.cpp command.cpp command_table.cpp event.cpp explain.cpp findings.cpp history.cpp load.cpp
          plan.cpp reply.cpp snapshot.cpp text.cpp
  LINKS wire translations Qt6::Core)
target_precompile_headers(model PRIVATE <QCoreApplication> <QDir> <QLocale> <QProcess> <QThread> <QTimer>
  <bitset> <condition_variable> <deque> <future> <map> <set> <variant>)
