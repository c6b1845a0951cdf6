rookery_unit_test(test_board.c frontends_common)
rookery_unit_test(test_table.c frontends_common)
