function(mousemaze_ui_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;LINKS")
    set(patterns)
    foreach(folder IN LISTS arg_FOLDERS)
        list(APPEND patterns ${folder}/*.cpp ${folder}/*.h)
    endforeach()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES AUTOMOC ON)
    mousemaze_compile_by_folder(${name})
    target_include_directories(${name} PUBLIC .)
    target_compile_definitions(${name} PUBLIC MOUSEMAZE_VERSION="${PROJECT_VERSION}")
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    mousemaze_warnings(${name})
endfunction()

# What both programs use. It has no widgets.
mousemaze_ui_library(mousemaze_base FOLDERS handles text storage process render export LINKS maze Qt6::Gui)
mousemaze_ui_library(mousemaze_ui FOLDERS audio widgets screens LINKS mousemaze_base Qt6::Widgets Qt6::Multimedia
    Qt6::PrintSupport)
target_precompile_headers(mousemaze_base PRIVATE <QCoreApplication> <QDir> <QPainter> <QPainterPath>)
target_precompile_headers(mousemaze_ui PRIVATE <QApplication> <QKeyEvent> <QPainter> <QSettings> <QWidget>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE levels CONFIGURE_DEPENDS ${resources}/levels/*.maze)
file(GLOB bundled CONFIGURE_DEPENDS ${resources}/sounds/*.wav ${resources}/starters/*.c ${resources}/starters/*.py)
qt_add_resources(mousemaze_base levels PREFIX / BASE ${resources} FILES ${resources}/levels/packs.txt ${levels})
qt_add_resources(mousemaze_ui bundled PREFIX / BASE ${resources} FILES ${bundled})

# In a cross build, Qt finds lrelease under QT_HOST_PATH.
set(chinese ${resources}/translations/mousemaze_zh_CN.ts)
set(compiled ${CMAKE_CURRENT_BINARY_DIR}/mousemaze_zh_CN.qm)
add_custom_command(OUTPUT ${compiled} DEPENDS ${chinese} VERBATIM
    COMMAND Qt6::lrelease -silent -nounfinished ${chinese} -qm ${compiled})
qt_add_resources(mousemaze_base translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
set_source_files_properties(widgets/appearance.cpp PROPERTIES COMPILE_DEFINITIONS MOUSEMAZE_ID="${MOUSEMAZE_ID}")
