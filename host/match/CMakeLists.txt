rookery_library(host_match DOMAIN match LINK host m SOURCES
    match.c openings.c rating.c referee.c sprt.c style.c summary.c watch.c)
rookery_catalog(match)
