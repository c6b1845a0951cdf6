rookery_library(chess_rules DOMAIN chess
    SOURCES position.c
    LINK rookery_support)
target_include_directories(chess_rules PUBLIC .)
