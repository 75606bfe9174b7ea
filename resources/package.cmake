# What `cmake --install` and `cpack -G DEB` give. The lessons and the translations are inside the program.
include(GNUInstallDirs)

install(TARGETS slotlab lab-node)
install(FILES resources/slotlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/slotlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
foreach(page slotlab.1 lab-node.1)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS resources/${page})
  file(ARCHIVE_CREATE OUTPUT ${CMAKE_BINARY_DIR}/${page}.gz PATHS ${PROJECT_SOURCE_DIR}/resources/${page}
    FORMAT raw COMPRESSION GZip)
  install(FILES ${CMAKE_BINARY_DIR}/${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs resources/lessons TYPE DOC PATTERN *.sh EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The slotlab developers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "see, diagnose, plan and teach Redis Cluster")
set(CPACK_PACKAGE_DESCRIPTION "slotlab runs local clusters, draws their slots, and plays lessons on them.
It also attaches to Redis and Valkey clusters, finds the cause of a skew,
forecasts growth, and moves slots safely.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION database)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS
  "qt6-qpa-plugins, qt6-translations-l10n, fonts-inter, fonts-dejavu-core, fonts-wqy-microhei")
# The window's icon is an SVG file, and newer releases have its reader in a package of its own.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-svg-plugins | libqt6svg6 (<< 6.7)")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "openssh-client")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "redis-server, redis-tools")
include(CPack)
