pkg_check_modules(SQLITE REQUIRED IMPORTED_TARGET GLOBAL sqlite3>=3.37)

rookery_library(sqlite_store DOMAIN sqlite LINK rookery_support PkgConfig::SQLITE SOURCES
    changes.c connection.c faults.c file.c format1.c games.c profiles.c schema.c statements.c)
target_include_directories(sqlite_store PUBLIC .)

rookery_plugin(sqlite DOMAIN sqlite SOURCES plugin.c LINK sqlite_store)
rookery_catalog(sqlite)
