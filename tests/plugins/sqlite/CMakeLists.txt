rookery_library(store_fixture SOURCES fixture.c
    LINK rookery_support PkgConfig::CMOCKA PkgConfig::SQLITE ${CMAKE_DL_LIBS})
target_include_directories(store_fixture PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_compile_definitions(store_fixture PRIVATE SQLITE_PLUGIN="$<TARGET_FILE:sqlite_plugin>"
    PUBLIC FORMAT1_STORE="${PROJECT_SOURCE_DIR}/tests/promises/1.0/games.db")
add_dependencies(store_fixture sqlite_plugin)

rookery_unit_test(test_blank_games.c store_fixture)
rookery_unit_test(test_checkpoint.c store_fixture sqlite_store)
rookery_unit_test(test_faults.c store_fixture)
rookery_unit_test(test_games.c store_fixture)
rookery_unit_test(test_growth.c store_fixture sqlite_store)
rookery_unit_test(test_migration.c store_fixture)
rookery_unit_test(test_plans.c store_fixture sqlite_store)
rookery_unit_test(test_processes.c store_fixture)
rookery_unit_test(test_record.c store_fixture)
