file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(mousemaze-cli ${sources})
target_link_libraries(mousemaze-cli PRIVATE mousemaze_base)
mousemaze_warnings(mousemaze-cli)
