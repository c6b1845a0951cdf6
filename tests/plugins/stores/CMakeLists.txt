rookery_library(store_fixture SOURCES fixture.c
    LINK rookery_support PkgConfig::CMOCKA PkgConfig::SQLITE ${CMAKE_DL_LIBS})
target_include_directories(store_fixture PRIVATE ${PROJECT_SOURCE_DIR}/tests PUBLIC .)
target_compile_definitions(store_fixture PRIVATE SQLITE_PLUGIN="$<TARGET_FILE:sqlite_plugin>"
    POSTGRES_PLUGIN="${PROJECT_BINARY_DIR}/${ROOKERY_PLUGIN_DIR}/stores/postgres.so"
    PUBLIC FORMAT1_STORE="${PROJECT_SOURCE_DIR}/tests/promises/1.0/games.db")
add_dependencies(store_fixture sqlite_plugin)

# What every store must do. Each runs against SQLite, and then all of them against PostgreSQL.
foreach(suite blank_games finding games people record)
    rookery_unit_test(test_${suite}.c store_fixture)
    list(APPEND suites $<TARGET_FILE:test_plugins_stores_${suite}>)
endforeach()
if(TARGET postgres_plugin)
    add_test(NAME plugins/stores/postgres
             COMMAND Python3::Interpreter -B ${PROJECT_SOURCE_DIR}/tests/e2e/postgres.py ${suites})
endif()
