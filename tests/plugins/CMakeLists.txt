rookery_unit_test(support/test_text.c)
rookery_unit_test(support/test_nearest.c)
rookery_unit_test(ultima/test_rules.c ultima_rules)
add_subdirectory(sqlite)
