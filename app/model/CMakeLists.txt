slotlab_library(model LINKS wire translations Qt6::Core)
target_precompile_headers(model PRIVATE <QCoreApplication> <QDir> <QLocale> <QProcess> <QThread> <QTimer>
  <bitset> <condition_variable> <deque> <future> <map> <set> <variant>)
