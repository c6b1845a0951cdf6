add_subdirectory(common)
add_subdirectory(cli)
add_subdirectory(gtk)
add_subdirectory(http)
