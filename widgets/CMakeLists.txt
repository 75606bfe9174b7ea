find_package(GIF 5 REQUIRED)

slotlab_library(widgets LINKS model resources GIF::GIF Qt6::Widgets Qt6::Charts Qt6::Svg)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(widgets PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDir> <QLabel> <QMenu> <QMouseEvent>
  <QPainter> <QPlainTextEdit> <QProcess> <QPushButton> <QThread> <QTimer>
  <bitset> <condition_variable> <deque> <future> <map> <set> <variant>)
