rookery_unit_test(support/test_text.c)
rookery_unit_test(support/test_nearest.c)
add_subdirectory(sqlite)
