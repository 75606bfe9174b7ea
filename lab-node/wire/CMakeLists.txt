pkg_check_modules(lzf REQUIRED IMPORTED_TARGET GLOBAL liblzf)

slotlab_library(wire
  SOURCES address.cpp bus.cpp identity.cpp nodes_text.cpp packed.cpp quoting.cpp rdb.cpp reply_writer.cpp request.cpp
          slot.cpp text.cpp
  LINKS Boost::headers PkgConfig::lzf)
