rookery_library(janggi_rules DOMAIN janggi
    SOURCES geometry.c insight.c look.c notation.c pieces.c position.c refusal.c rules.c setup.c
    LINK rookery_support)
target_include_directories(janggi_rules PUBLIC .)

rookery_search(janggi HEADER search_game.h COMPONENT search.c DOMAIN janggi
    SOURCES evaluate.c
    LINK janggi_rules)

rookery_plugin(janggi SOURCES plugin.c LINK janggi_rules janggi_search)
rookery_catalog(janggi)

add_subdirectory(pictures)
