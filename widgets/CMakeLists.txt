slotlab_library(widgets
  SOURCES colour_scale.cpp election_view.cpp flights.cpp forecast_plots.cpp heatmap.cpp layout_strip.cpp legend.cpp
    line_chart.cpp map_picture.cpp node_chip.cpp picture_file.cpp ring.cpp scene.cpp scheme_card.cpp shard_card.cpp
    slot_grid.cpp stage.cpp suspicion_matrix.cpp theme.cpp timeline.cpp trend_plot.cpp trial_view.cpp
  LINKS model resources Qt6::Widgets Qt6::Charts Qt6::Svg)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_precompile_headers(widgets PRIVATE <QApplication> <QBoxLayout> <QComboBox> <QDir> <QLabel> <QMenu> <QMouseEvent>
  <QPainter> <QPlainTextEdit> <QProcess> <QPushButton> <QThread> <QTimer>
  <bitset> <condition_variable> <deque> <future> <map> <set> <variant>)
