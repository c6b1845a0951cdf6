pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.37)

rookery_library(sqlite_store DOMAIN sqlite LINK rookery_support PkgConfig::SQLITE Threads::Threads
    SOURCES cells.c changes.c checkpoint.c connection.c examination.c faults.c file.c format1.c
    games.c holds.c image.c library.c matching.c profiles.c puzzles.c salvage.c schema.c
    statements.c syncing.c)
target_include_directories(sqlite_store PUBLIC .)

rookery_plugin(sqlite DOMAIN sqlite SOURCES plugin.c LINK sqlite_store)
rookery_catalog(sqlite)
