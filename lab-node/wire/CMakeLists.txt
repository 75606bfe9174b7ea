slotlab_library(wire
  SOURCES identity.cpp nodes_text.cpp quoting.cpp slot.cpp
  LINKS Boost::headers)
