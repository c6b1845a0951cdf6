pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54)

rookery_library(host_opponent DOMAIN opponent LINK host_base PkgConfig::LUA m SOURCES
    api/engine.c
    api/memory.c
    api/move.c
    api/object.c
    api/position.c
    budget.c
    members.c
    opponent.c
    sandbox/guards.c
    sandbox/library.c
    sandbox/pattern_cost.c
    sandbox/place.c
    sandbox/sandbox.c
    script.c
    thought.c)
rookery_catalog(opponent)
