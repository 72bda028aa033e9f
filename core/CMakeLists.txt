file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
add_library(maze STATIC ${sources})
add_library(maze::maze ALIAS maze)
target_include_directories(maze PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
if(UNIX AND NOT APPLE)
    target_link_libraries(maze PUBLIC m)
endif()
mousemaze_warnings(maze)

# The shell and the tests also see the headers under src, which are no promise to anyone else.
add_library(maze_internal INTERFACE)
target_include_directories(maze_internal INTERFACE src)
target_link_libraries(maze_internal INTERFACE maze)
