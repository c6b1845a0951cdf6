rookery_library(chess_rules DOMAIN chess
    SOURCES fault.c notation.c pieces.c position.c reading.c refusal.c rules.c setup.c typed_move.c
    LINK rookery_support)
target_include_directories(chess_rules PUBLIC .)

rookery_plugin(chess SOURCES plugin.c LINK chess_rules)
rookery_catalog(chess)
