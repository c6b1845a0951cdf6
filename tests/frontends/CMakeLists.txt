rookery_unit_test(test_board.c frontends_common)
rookery_unit_test(test_table.c frontends_common)
rookery_unit_test(http/test_guards.c http_headers)
rookery_unit_test(http/test_language.c http_headers)
