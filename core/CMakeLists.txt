file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(maze STATIC ${sources})
add_library(maze::maze ALIAS maze)
target_include_directories(maze PRIVATE src
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(UNIX AND NOT APPLE)
    target_link_libraries(maze PUBLIC m)
    set(math_library -lm)
endif()
mousemaze_warnings(maze)

# Only the tests see the headers under src. The shell has none but those under include.
add_library(maze_internal INTERFACE)
target_include_directories(maze_internal INTERFACE src)
target_link_libraries(maze_internal INTERFACE maze)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(mazeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
# Relative to the file itself, so that `cmake --install --prefix` works.
file(RELATIVE_PATH pkgconfig_to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(maze.pc.in maze.pc @ONLY)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME library)
install(TARGETS maze EXPORT maze)
install(DIRECTORY include/maze TYPE INCLUDE) # and not include/frontend, which is no promise
install(EXPORT maze NAMESPACE maze:: FILE mazeConfig.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/maze)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/mazeConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/maze)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/maze.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
