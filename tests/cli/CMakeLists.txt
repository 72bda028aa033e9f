mousemaze_qt_tests(cli Qt6::Gui maze)
target_compile_definitions(cli_support PUBLIC CLI_PROGRAM="$<TARGET_FILE:mousemaze-cli>")
add_dependencies(cli_support mousemaze-cli)
target_link_libraries(cli_mouse PRIVATE mouse_programs)
