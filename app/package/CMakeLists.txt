# What `cmake --install` and `cpack` give, by system.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game)
set(CPACK_PACKAGE_NAME mousemaze)
set(CPACK_PACKAGE_VENDOR "The Mouse Maze authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "maze game and editor")
set(CPACK_PACKAGE_DESCRIPTION "Play mazes, draw your own, print worksheets and watch maze algorithms at work.")

if(WIN32)
    include(windows.cmake)
elseif(APPLE)
    include(macos.cmake)
else()
    include(linux.cmake)
endif()

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
