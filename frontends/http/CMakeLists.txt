pkg_check_modules(HTTP REQUIRED IMPORTED_TARGET libmicrohttpd)

# What reads only text, and so can be tested without a server.
rookery_library(http_headers DOMAIN http SOURCES guards.c language.c LINK rookery_support)
target_include_directories(http_headers PUBLIC .)

rookery_plugin(http ON_DEMAND frontends DOMAIN http
    SOURCES access.c accounts.c assets.c clients.c desk.c exchange.c game_states.c http.c input.c
            listener.c log.c metrics.c open_games.c peer.c playing.c reply.c router.c server.c
            sharing.c state.c
            routes/actions.c routes/board.c routes/choices.c routes/class.c routes/events.c
            routes/games.c routes/links.c routes/lists.c routes/positions.c routes/tutor.c
    LINK frontends_common http_headers json_values PkgConfig::HTTP)
rookery_catalog(http)
rookery_data(http openapi.json)

add_subdirectory(web)
