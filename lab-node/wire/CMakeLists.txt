pkg_check_modules(lzf REQUIRED IMPORTED_TARGET GLOBAL liblzf)

slotlab_library(wire LINKS Boost::headers PkgConfig::lzf)
