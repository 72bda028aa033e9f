# One bundle that holds both programs and Qt.
include(qt_files.cmake)
set(contents mousemaze.app/Contents)
install(TARGETS mousemaze BUNDLE DESTINATION .)
install(TARGETS mousemaze-cli DESTINATION ${contents}/MacOS)
set_target_properties(mousemaze mousemaze-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)

# Left to itself, macdeployqt takes every plugin that is installed, with its libraries, but not the offscreen
# platform, which the command line draws with.
cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE plugins)
function(install_plugins if_missing folder)
    foreach(name IN LISTS ARGN)
        set(plugin ${plugins}/${folder}/lib${name}.dylib)
        if(EXISTS ${plugin})
            install_resolved(${plugin} ${contents}/PlugIns/${folder})
        else()
            install(CODE "message(${if_missing} \"This Qt lacks ${plugin}\")")
        endif()
    endforeach()
endfunction()
install_plugins(FATAL_ERROR platforms qcocoa qoffscreen)
install_plugins(WARNING styles qmacstyle)
install_plugins(WARNING multimedia darwinmediaplugin)
install_plugins(WARNING imageformats qgif qico qjpeg qmacheif qsvg qtiff qwebp)
install_plugins(STATUS imageformats qpdf) # Homebrew has it only with WebEngine
install(FILES qt.conf DESTINATION ${contents}/Resources)

install_qt_files(${contents}/Resources ${contents}/Resources/licences)

install(CODE "
    execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-Dbundle=\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/mousemaze.app\"
        \"-Dmacdeployqt=$<TARGET_FILE:Qt6::macdeployqt>\" \"-Dqt=${QT6_INSTALL_PREFIX}\"
        -P \"${CMAKE_CURRENT_LIST_DIR}/macos_deploy.cmake\" COMMAND_ERROR_IS_FATAL ANY)")

set(CPACK_GENERATOR DragNDrop)
set(CPACK_DMG_VOLUME_NAME "Mouse Maze")
set(CPACK_PACKAGE_FILE_NAME mousemaze-${PROJECT_VERSION}-macos)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /)
