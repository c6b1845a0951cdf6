add_subdirectory(search)
add_subdirectory(chess)
add_subdirectory(tune)
