rookery_library(ultima_rules DOMAIN ultima
    SOURCES insight.c notation.c pieces.c position.c refusal.c rules.c setup.c
    LINK rookery_support)
target_include_directories(ultima_rules PUBLIC .)
target_compile_definitions(ultima_rules PRIVATE KINGS_MAY_BE_MISSING)

rookery_search(ultima HEADER search_game.h COMPONENT search.c DOMAIN ultima
    SOURCES evaluate.c
    LINK ultima_rules)

rookery_tuner(ultima evaluate.c)

rookery_plugin(ultima SOURCES plugin.c LINK ultima_rules ultima_search)
rookery_catalog(ultima)
