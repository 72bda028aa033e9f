set(data ${CMAKE_INSTALL_DATADIR})
set(metadata ../desktop/${MOUSEMAZE_ID})
install(TARGETS mousemaze mousemaze-cli)
install(FILES ../cli/mousemaze-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../desktop/mousemaze.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${metadata}.desktop DESTINATION ${data}/applications)
install(FILES ${metadata}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${metadata}.xml DESTINATION ${data}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${data}/doc/mousemaze RENAME copyright)
foreach(size 48 128 256)
    install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/mousemaze-${size}.png
        DESTINATION ${data}/icons/hicolor/${size}x${size}/apps RENAME ${MOUSEMAZE_ID}.png)
endforeach()
# For a Qt outside the system's folders.
set_target_properties(mousemaze mousemaze-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins are loaded while running, so the search for libraries misses them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, hicolor-icon-theme, shared-mime-info")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "desktop-file-utils, fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n, \
qt6-svg-plugins | libqt6svg6, qt6-image-formats-plugins, qt6-image-formats-plugin-pdf")
