# Built only on request, by the `run` script.
foreach(name kills monkey opening)
    add_executable(soak_${name} EXCLUDE_FROM_ALL ${name}.cpp)
    target_link_libraries(soak_${name} PRIVATE ui_support)
    mousemaze_warnings(soak_${name})
endforeach()
set_target_properties(soak_monkey PROPERTIES AUTOMOC ON)
target_compile_definitions(soak_monkey PRIVATE $<$<BOOL:${MOUSEMAZE_SANITIZE}>:MOUSEMAZE_SANITIZED>)
