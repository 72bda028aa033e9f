# What a package that carries its own Qt needs beside the libraries: Qt's Chinese, and the licences.
set(MOUSEMAZE_QT_LICENCES "" CACHE PATH "A folder with the texts of Qt's licences, such as LICENSES in its source")

# Homebrew's files are relative links, which install() would copy as links. They are followed when installing,
# since an upgrade of Qt moves what they point to.
function(install_resolved file folder)
    cmake_path(GET file FILENAME name)
    install(CODE "
        file(REAL_PATH \"${file}\" resolved)
        file(INSTALL \"\${resolved}\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${folder}\" RENAME \"${name}\"
            PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)")
endfunction()

function(install_qt_files translations_folder licences_folder)
    find_file(MOUSEMAZE_QT_CHINESE qtbase_zh_CN.qm NO_CMAKE_FIND_ROOT_PATH
        HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS})
    if(MOUSEMAZE_QT_CHINESE)
        install_resolved(${MOUSEMAZE_QT_CHINESE} ${translations_folder})
    endif()

    configure_file(third-party.txt.in third-party.txt @ONLY NEWLINE_STYLE CRLF)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/third-party.txt DESTINATION ${licences_folder})
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${licences_folder} RENAME mousemaze.txt)
    if(MOUSEMAZE_QT_LICENCES)
        install(DIRECTORY ${MOUSEMAZE_QT_LICENCES}/ DESTINATION ${licences_folder}/third-party)
    else()
        install(CODE "message(WARNING \"Set MOUSEMAZE_QT_LICENCES before you pass this package on.\")")
    endif()
endfunction()
