add_subdirectory(lua)

rookery_library(host_seats DOMAIN seats LINK host_base host_opponent SOURCES
    engine.c engine_spec.c move_job.c pace.c process.c scripted.c scripts.c seat.c turn_copy.c)
rookery_catalog(seats)
