# Copies Qt into an installed bundle, signs it, and fails unless the result stands alone.
# Usage: cmake -Dbundle=APP -Dmacdeployqt=PROGRAM -Dqt=PREFIX -P macos_deploy.cmake
cmake_minimum_required(VERSION 3.21)
file(REAL_PATH "${bundle}" bundle)
file(REAL_PATH "${qt}" qt)
set(command_line "${bundle}/Contents/MacOS/mousemaze-cli")

# Leaves all that the command printed in `output`.
function(run)
    execute_process(COMMAND ${ARGN} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
    if(NOT status EQUAL 0)
        list(JOIN ARGN " " command)
        message(FATAL_ERROR "Failed (${status}): ${command}\n${output}")
    endif()
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(copy_libraries)
    # It finds the plugins that are already in the bundle, and copies their libraries too.
    set(options -no-plugins "-executable=${command_line}" "-libpath=${qt}/lib")
    # Newer versions sign unless they are told not to, and older ones refuse the option.
    execute_process(COMMAND "${macdeployqt}" OUTPUT_VARIABLE usage ERROR_VARIABLE usage)
    if(usage MATCHES "-no-codesign")
        list(APPEND options -no-codesign)
    endif()
    run("${macdeployqt}" "${bundle}" ${options})
    if(output MATCHES "ERROR:") # after which its status is still 0
        message(FATAL_ERROR "macdeployqt reported errors:\n${output}")
    endif()
endfunction()

function(check_links)
    file(GLOB_RECURSE paths LIST_DIRECTORIES true "${bundle}/*")
    foreach(path IN LISTS paths)
        file(REAL_PATH "${path}" target)
        cmake_path(IS_PREFIX bundle "${target}" inside)
        if(NOT EXISTS "${path}" OR NOT inside)
            message(FATAL_ERROR "A link leads to nothing in the bundle: ${path}")
        endif()
    endforeach()
endfunction()

# Homebrew builds most libraries for the macOS that installs them, whatever our own target is.
function(declare_least_system)
    file(READ "${bundle}/Contents/Info.plist" plist)
    if(NOT plist MATCHES "(<key>LSMinimumSystemVersion</key>[^<]*<string>)([0-9.]+)")
        message(FATAL_ERROR "Info.plist names no least system")
    endif()
    set(key "${CMAKE_MATCH_1}")
    set(declared ${CMAKE_MATCH_2})
    file(GLOB_RECURSE libraries "${bundle}/*.dylib")
    file(GLOB frameworks "${bundle}/Contents/Frameworks/*.framework/Versions/A/Qt*")
    run(otool -l ${libraries} ${frameworks})
    string(REGEX MATCHALL "minos [0-9.]+" needs "${output}")
    list(TRANSFORM needs REPLACE "minos " "")
    list(SORT needs COMPARE NATURAL)
    list(POP_BACK needs needed)
    if(needed VERSION_GREATER declared)
        message(WARNING "This package needs macOS ${needed}, not ${declared}, because its libraries do.")
        string(REPLACE "${key}${declared}" "${key}${needed}" plist "${plist}")
        file(WRITE "${bundle}/Contents/Info.plist" "${plist}")
    endif()
endfunction()

# A worksheet needs the offscreen plugin and fonts. The Qt that was copied is still on this computer and would
# hide a gap in the bundle, so the loader lists what it loads.
function(try_command_line)
    set(worksheet "${bundle}.pdf")
    run("${CMAKE_COMMAND}" -E env --unset=QT_PLUGIN_PATH DYLD_PRINT_LIBRARIES=1
        "${command_line}" worksheet -o "${worksheet}")
    file(REMOVE "${worksheet}")
    string(REPLACE "${bundle}/" "" output "${output}")
    string(FIND "${output}" " ${qt}/" outside)
    if(NOT outside EQUAL -1)
        message(FATAL_ERROR "The bundle loads libraries from ${qt}:\n${output}")
    endif()
endfunction()

copy_libraries()
check_links()
declare_least_system()
# Ad hoc: Apple silicon runs nothing unsigned, and copying has broken the libraries' own signatures.
run(codesign --force --deep --sign - "${bundle}")
run(codesign --verify --deep --strict "${bundle}")
try_command_line()
