rookery_library(host_match DOMAIN match LINK host m SOURCES
    engine.c engine_spec.c match.c openings.c process.c rating.c referee.c scripted.c sprt.c
    style.c summary.c watch.c)
rookery_catalog(match)
