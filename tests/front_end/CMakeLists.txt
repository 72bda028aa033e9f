# These link the library as the shell does, so the compiler keeps them from the headers under core/src.
add_library(memory_store STATIC memory_store.c)
target_link_libraries(memory_store PUBLIC maze)
mousemaze_warnings(memory_store)

add_executable(front_end second_front_end.c)
set_target_properties(front_end PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests/bin>")
target_include_directories(front_end SYSTEM PRIVATE ${CMOCKA_INCLUDE_DIR})
target_compile_definitions(front_end PRIVATE LEVELS_DIR="${PROJECT_SOURCE_DIR}/resources/levels")
target_link_libraries(front_end PRIVATE memory_store ${CMOCKA_LIBRARY})
mousemaze_warnings(front_end)
add_test(NAME front_end COMMAND front_end)
set_tests_properties(front_end PROPERTIES LABELS core TIMEOUT 600)
