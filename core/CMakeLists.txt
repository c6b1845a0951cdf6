add_subdirectory(search)
add_subdirectory(tune)
add_subdirectory(chess)
