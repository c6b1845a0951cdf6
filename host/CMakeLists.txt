rookery_library(host_base DOMAIN rookery LINK rookery_support Threads::Threads SOURCES
    game/game.c
    system/text_file.c)
target_include_directories(host_base PUBLIC .)

add_subdirectory(opponent)
