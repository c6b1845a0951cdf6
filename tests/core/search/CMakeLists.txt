foreach(source test_evaluate.c test_limits.c test_scores.c test_selective.c)
    rookery_unit_test(${source} chess_search generic_search)
endforeach()
