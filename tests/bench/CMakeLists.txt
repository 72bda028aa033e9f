add_executable(bench_frames frames.cpp)
target_link_libraries(bench_frames PRIVATE mousemaze_ui Qt6::Test)
mousemaze_warnings(bench_frames)

add_executable(bench_editing editing.c)
target_link_libraries(bench_editing PRIVATE maze_internal)
mousemaze_warnings(bench_editing)

if(UNIX)
    add_executable(bench_explorer explorer.c)
    target_link_libraries(bench_explorer PRIVATE maze_internal)
    mousemaze_warnings(bench_explorer)
endif()

add_executable(bench_endless endless.c)
target_link_libraries(bench_endless PRIVATE maze_internal)
mousemaze_warnings(bench_endless)

add_executable(bench_puzzles puzzles.c)
target_link_libraries(bench_puzzles PRIVATE maze_internal)
mousemaze_warnings(bench_puzzles)

# `versus` compiles its own copy. This one, optimised alike, is for the warnings and the linters.
add_executable(bench_baseline baseline.c)
target_compile_options(bench_baseline PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O2>)
mousemaze_warnings(bench_baseline)

add_executable(bench_computer_mouse computer_mouse.c)
target_link_libraries(bench_computer_mouse PRIVATE maze_internal)
mousemaze_warnings(bench_computer_mouse)

add_executable(bench_first_person first_person.c)
target_link_libraries(bench_first_person PRIVATE maze_internal)
mousemaze_warnings(bench_first_person)
