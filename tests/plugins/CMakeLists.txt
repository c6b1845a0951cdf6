rookery_unit_test(support/test_text.c)
