slotlab_library(report
  SOURCES csv.cpp html.cpp pictures.cpp report.cpp
  LINKS widgets)
target_precompile_headers(report REUSE_FROM widgets)
