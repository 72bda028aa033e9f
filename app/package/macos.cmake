# One bundle that holds both programs and Qt.
set(contents mousemaze.app/Contents)
install(TARGETS mousemaze BUNDLE DESTINATION .)
install(TARGETS mousemaze-cli DESTINATION ${contents}/MacOS)
set_target_properties(mousemaze mousemaze-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
# The command line draws with it, and macdeployqt leaves it out.
install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${contents}/PlugIns/platforms)

include(qt_files.cmake)
install_qt_files(${contents}/Resources ${contents}/Resources/licences)

install(CODE "
    set(bundle \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/mousemaze.app\")
    execute_process(COMMAND \"$<TARGET_FILE:Qt6::macdeployqt>\" \${bundle} -codesign=-
        -executable=\${bundle}/Contents/MacOS/mousemaze-cli
        -executable=\${bundle}/Contents/PlugIns/platforms/$<TARGET_FILE_NAME:Qt6::QOffscreenIntegrationPlugin>
        COMMAND_ERROR_IS_FATAL ANY)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "Mouse Maze")
set(CPACK_PACKAGE_FILE_NAME mousemaze-${PROJECT_VERSION}-macos)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /)
