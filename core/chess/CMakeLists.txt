rookery_library(chess_rules DOMAIN chess
    SOURCES fault.c insight.c insight_motifs.c insight_threats.c
    notation.c pieces.c position.c reading.c refusal.c rules.c setup.c switches.c typed_move.c
    LINK rookery_support)
target_include_directories(chess_rules PUBLIC .)
target_compile_definitions(chess_rules PRIVATE KINGS_MAY_BE_MISSING)

rookery_search(chess HEADER search_game.h COMPONENT search.c DOMAIN chess
    SOURCES evaluate.c
    LINK chess_rules)
rookery_tuner(chess evaluate.c)

rookery_plugin(chess SOURCES plugin.c LINK chess_rules chess_search)
rookery_catalog(chess)
