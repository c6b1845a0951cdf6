foreach(source test_evaluate.c test_limits.c test_scores.c)
    rookery_unit_test(${source} chess_search generic_search)
endforeach()
