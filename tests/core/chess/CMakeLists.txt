rookery_unit_test(test_properties.c chess_rules)
rookery_unit_test(test_rules.c chess_rules)
