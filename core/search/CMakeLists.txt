include(RookerySearch.cmake)

rookery_search(generic HEADER generic/generic_game.h COMPONENT generic/search.c
               DOMAIN search SOURCES generic/evaluate.c)
rookery_plugin(search SOURCES generic/plugin.c LINK generic_search)
rookery_catalog(search)
