add_executable(mousemaze WIN32 main.cpp)
target_link_libraries(mousemaze PRIVATE mousemaze_ui)
mousemaze_warnings(mousemaze)
