# Real programs for the tests to run: the starters in C, and one that misbehaves.
set(starters ${PROJECT_SOURCE_DIR}/resources/starters)
add_library(mouse_programs INTERFACE)
foreach(source ${starters}/wall_follower.c ${starters}/flood_fill.c unruly.c)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests/bin>")
    mousemaze_warnings(${name})
    add_dependencies(mouse_programs ${name})
endforeach()
target_compile_definitions(unruly PRIVATE _POSIX_C_SOURCE=200809L)
target_compile_definitions(mouse_programs INTERFACE STARTERS_DIR="${starters}"
    MOUSE_PROGRAMS_DIR="${PROJECT_BINARY_DIR}/tests/bin")
target_include_directories(mouse_programs INTERFACE .)
