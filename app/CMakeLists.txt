add_subdirectory(cli)
add_subdirectory(desktop)
add_subdirectory(package)
