pkg_check_modules(lzf REQUIRED IMPORTED_TARGET GLOBAL liblzf)

slotlab_library(wire
  SOURCES address.cpp bus.cpp crc64.cpp identity.cpp nodes_text.cpp packed.cpp quoting.cpp rdb.cpp rdb_format.cpp
          reply_writer.cpp request.cpp slot.cpp text.cpp
  LINKS Boost::headers PkgConfig::lzf)
