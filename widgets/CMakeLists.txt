slotlab_library(widgets
  SOURCES colour_scale.cpp event_strip.cpp flights.cpp heatmap.cpp legend.cpp map_picture.cpp node_chip.cpp scene.cpp
          shard_card.cpp slot_grid.cpp stage.cpp theme.cpp trend_chart.cpp
  LINKS model resources Qt6::Widgets Qt6::Charts)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(widgets PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDir> <QLabel> <QMenu> <QMouseEvent>
  <QPainter> <QPlainTextEdit> <QProcess> <QPushButton> <QThread> <QTimer>
  <bitset> <condition_variable> <deque> <future> <map> <set> <variant>)
