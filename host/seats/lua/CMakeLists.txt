pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua>=5.4)

rookery_library(host_opponent DOMAIN opponent LINK host_base PkgConfig::LUA m SOURCES
    api/arguments.c
    api/engine.c
    api/memory.c
    api/move.c
    api/object.c
    api/position.c
    api/position_insight.c
    api/squares.c
    budget.c
    members.c
    opponent.c
    plain_insight.c
    sandbox/guards.c
    sandbox/library.c
    sandbox/log.c
    sandbox/pattern_cost.c
    sandbox/place.c
    sandbox/sandbox.c
    script.c
    thought.c)
rookery_catalog(opponent)
