#include "trial.h"

static bool at_once(void *context)
{
    (void)context;
    return true;
}

TEST(a_search_stopped_at_once_still_has_a_move)
{
    trial t;
    trial_start(&t, &chess_search, "k7/8/1K6/8/8/8/8/7R b - - 0 1", 0);
    t.request.should_stop = at_once;
    const rk_search_report *report = trial_run(&t);
    assert_int_equal(report->nodes, 0);
    assert_int_equal(report->line_count, 1);
    assert_int_equal(report->lines->moves[0], trial_move(&t, "Kb8"));
    trial_end(&t);
}

TEST(the_node_limit_is_exact)
{
    trial t;
    trial_start(&t, &chess_search, MIDDLEGAME, 0);
    t.request.nodes = 5001;
    assert_int_equal(trial_run(&t)->nodes, 5001);
    trial_end(&t);
}

static bool fails_in_the_end(void *context, const rk_position *position, int32_t *score)
{
    (void)position;
    int *calls_left = context;
    *score = 0;
    return --*calls_left > 0;
}

TEST(a_callback_that_fails_is_not_called_again)
{
    int calls_left = 500;
    trial t;
    trial_start(&t, &chess_search, MIDDLEGAME, 0);
    t.request.context = &calls_left;
    t.request.evaluate = fails_in_the_end;
    assert_int_equal(trial_run(&t)->line_count, 1);
    assert_int_equal(calls_left, 0);
    trial_end(&t);
}

TEST(a_decisive_search_ends_on_a_forced_move_or_a_win)
{
    const char *fens[] = {"k7/8/1K6/8/8/8/8/7R b - - 0 1", "k7/8/1K6/8/8/8/8/7R w - - 0 1"};
    for (size_t i = 0; i < RK_COUNT(fens); i++) {
        trial t;
        trial_start(&t, &chess_search, fens[i], 9);
        t.request.decisive = true;
        assert_int_equal(trial_run(&t)->depth, 1);
        trial_end(&t);
    }
}

TEST(only_the_same_owner_gains_from_an_earlier_run)
{
    trial t;
    trial_start(&t, &chess_search, MIDDLEGAME, 6);
    uint64_t afresh = trial_run(&t)->nodes;
    assert_int_equal(trial_run(&t)->nodes, afresh);
    t.request.owner = 1;
    assert_int_equal(trial_run(&t)->nodes, afresh);
    assert_true(trial_run(&t)->nodes < afresh);
    t.request.owner = 2;
    assert_int_equal(trial_run(&t)->nodes, afresh);
    trial_end(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_stopped_at_once_still_has_a_move),
        cmocka_unit_test(the_node_limit_is_exact),
        cmocka_unit_test(a_callback_that_fails_is_not_called_again),
        cmocka_unit_test(a_decisive_search_ends_on_a_forced_move_or_a_win),
        cmocka_unit_test(only_the_same_owner_gains_from_an_earlier_run),
    };
    return cmocka_run_group_tests(tests, prepare_tables, NULL);
}
