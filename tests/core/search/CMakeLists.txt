foreach(source test_evaluate.c test_generic.c test_limits.c test_scores.c test_selective.c)
    rookery_unit_test(${source} chess_search generic_search)
endforeach()

# The cache is no part of the ABI, so its test calls one build of the evaluation itself.
target_include_directories(test_core_search_evaluate PRIVATE
    ${PROJECT_SOURCE_DIR}/core/search/include ${PROJECT_SOURCE_DIR}/core/tune/include)
target_compile_definitions(test_core_search_evaluate PRIVATE SEARCH_GAME=chess SEARCH_BUILD=baseline)
