add_subdirectory(opponent)
