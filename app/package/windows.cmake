# One folder that runs wherever it is unpacked. Qt's own deployment tool cannot run in a cross build.
install(TARGETS mousemaze mousemaze-cli DESTINATION .)
install(FILES $<TARGET_RUNTIME_DLLS:mousemaze> DESTINATION .)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/open-mazes-by-double-click.cmd DESTINATION .)

# Two picture plugins need a library that the game does not link.
foreach(module Svg Pdf)
    find_package(Qt6${module} QUIET HINTS ${Qt6_DIR}/..)
    if(TARGET Qt6::${module})
        install(FILES $<TARGET_FILE:Qt6::${module}> DESTINATION .)
    endif()
endforeach()

foreach(plugin WindowsIntegration Gif ICO Jpeg Pdf Svg Tiff Webp WindowsMedia)
    if(TARGET Qt6::Q${plugin}Plugin)
        get_target_property(folder Qt6::Q${plugin}Plugin QT_PLUGIN_TYPE)
        install(FILES $<TARGET_FILE:Qt6::Q${plugin}Plugin> DESTINATION ${folder})
    endif()
endforeach()

if(MINGW)
    foreach(name libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll)
        execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${name}
            OUTPUT_VARIABLE reported OUTPUT_STRIP_TRAILING_WHITESPACE)
        cmake_path(GET reported PARENT_PATH library_folder)
        cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
        find_file(mingw_${name} ${name} HINTS ${library_folder} ${compiler_folder} NO_CMAKE_FIND_ROOT_PATH REQUIRED)
        install(FILES ${mingw_${name}} DESTINATION .)
    endforeach()
    set(CPACK_STRIP_FILES ON)
else()
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION .)
    set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT game)
    include(InstallRequiredSystemLibraries)
endif()

include(qt_files.cmake)
install_qt_files(translations licences)

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME mousemaze-${PROJECT_VERSION}-windows)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} game /)
