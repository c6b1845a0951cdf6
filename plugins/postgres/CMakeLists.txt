pkg_check_modules(LIBPQ IMPORTED_TARGET libpq>=14)
if(NOT LIBPQ_FOUND)
    message(STATUS "No PostgreSQL store is built: it needs libpq 14.")
    return()
endif()
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME postgres)

rookery_plugin(postgres ON_DEMAND stores DOMAIN postgres
    SOURCES connection.c games.c holds.c library.c line.c memo.c news.c plugin.c profiles.c
            puzzles.c query.c schema.c
    LINK PkgConfig::LIBPQ)
rookery_catalog(postgres)
