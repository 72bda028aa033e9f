add_library(fuzz_targets OBJECT class_lists.c entry.c exercise.c files.c ids.c mazepacks.c mouse_protocol.c pictures.c
    stored.c targets.c tracing.c)
target_link_libraries(fuzz_targets PUBLIC core_support)
mousemaze_warnings(fuzz_targets)

function(mousemaze_fuzz_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests/bin>")
    target_link_libraries(${name} PRIVATE fuzz_targets)
    mousemaze_warnings(${name})
endfunction()

mousemaze_fuzz_program(fuzz_seeds seeds.c)
add_test(NAME fuzz_seeds COMMAND fuzz_seeds)
set_tests_properties(fuzz_seeds PROPERTIES LABELS core TIMEOUT 600)

if(MOUSEMAZE_SANITIZE AND MOUSEMAZE_CORE_ONLY AND CMAKE_C_COMPILER_ID STREQUAL Clang)
    # It has its own copy of the core, as libFuzzer's hooks would slow every other test several times.
    mousemaze_fuzz_program(fuzzer $<TARGET_PROPERTY:maze,SOURCES>)
    target_compile_options(fuzzer PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
