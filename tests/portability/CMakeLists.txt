# Listed for the linters. The `processors` script builds it.
add_executable(hash_ids EXCLUDE_FROM_ALL hash_ids.c)
target_link_libraries(hash_ids PRIVATE maze_internal)
# Likewise, for the `windows-console` script.
if(NOT MOUSEMAZE_CORE_ONLY)
    add_library(console_check OBJECT EXCLUDE_FROM_ALL console_check.cpp)
endif()
