add_executable(mousemaze WIN32 main.cpp)
target_link_libraries(mousemaze PRIVATE mousemaze_ui)
mousemaze_warnings(mousemaze)

set(icons ${PROJECT_SOURCE_DIR}/resources/icons)
if(WIN32)
    enable_language(RC)
    configure_file(mousemaze.rc.in mousemaze.rc @ONLY)
    target_sources(mousemaze PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/mousemaze.rc)
elseif(APPLE)
    set(least_macos ${CMAKE_OSX_DEPLOYMENT_TARGET})
    if(NOT least_macos) # then the compiler aims at the system that it runs on
        cmake_host_system_information(RESULT least_macos QUERY OS_RELEASE)
    endif()
    configure_file(Info.plist.in Info.plist @ONLY)
    target_sources(mousemaze PRIVATE ${icons}/mousemaze.icns)
    set_target_properties(mousemaze PROPERTIES MACOSX_BUNDLE ON RESOURCE ${icons}/mousemaze.icns
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
endif()
