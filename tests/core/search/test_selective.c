/* Pruning and threads may cost exactness, but not tactics, legality or the promised lines. */
#include "trial.h"

static void assert_playable(rk_position position, const rk_line *line)
{
    for (uint32_t i = 0; i < line->length; i++) {
        rk_position before = position;
        rk_move moves[RK_MAX_MOVES];
        size_t left = chess_rules.moves(&chess_rules, &before, moves);
        while (left > 0 && moves[left - 1] != line->moves[i])
            left--;
        assert_true(left > 0);
        chess_rules.play(&chess_rules, &before, line->moves[i], &position);
    }
}

static void assert_mates(const char *fen, uint32_t threads, const char *move, int32_t mate_in)
{
    trial t;
    trial_start(&t, &chess_search, fen, 0);
    t.request.nodes = threads == 1 ? 150000 : 0; /* a depth means less with each new reduction */
    t.request.depth = threads == 1 ? 0 : 14;
    t.request.threads = threads;
    const rk_line *line = trial_run(&t)->lines;
    assert_int_equal(line->moves[0], trial_move(&t, move));
    assert_int_equal(rk_moves_to_win(line->score), mate_in);
    assert_playable(t.position, line);
    trial_end(&t);
}

TEST(sacrifices_that_mate_are_found)
{
    assert_mates("4r2k/6pp/8/3Q2N1/8/8/8/6K1 w - - 0 1", 1, "Nf7+", 4);
    /* By zugzwang, which passing would hide. */
    assert_mates("kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", 1, "Ra6", 2);
}

/* What threads prune differs from run to run, so this mate is one that no pruning can hide. */
TEST(several_threads_agree_on_a_plain_mate)
{
    assert_mates("6k1/5ppp/8/8/8/8/r4PPP/1Q4K1 w - - 0 1", 3, "Qb8#", 1);
}

TEST(several_lines_are_distinct_playable_and_in_order)
{
    const rk_search *const searches[] = {&chess_search, &generic_search};
    for (size_t each = 0; each < RK_COUNT(searches); each++) {
        trial t;
        trial_start(&t, searches[each], MIDDLEGAME, 6);
        t.request.lines = 4;
        t.request.threads = 2;
        const rk_search_report *report = trial_run(&t);
        assert_int_equal(report->line_count, 4);
        for (uint32_t i = 0; i < report->line_count; i++) {
            assert_playable(t.position, &report->lines[i]);
            for (uint32_t earlier = 0; earlier < i; earlier++) {
                assert_true(report->lines[earlier].score >= report->lines[i].score);
                assert_int_not_equal(report->lines[earlier].moves[0], report->lines[i].moves[0]);
            }
        }
        trial_end(&t);
    }
}

TEST(a_run_after_a_threaded_one_counts_only_its_own_nodes)
{
    trial t;
    trial_start(&t, &chess_search, MIDDLEGAME, 9);
    uint64_t alone = trial_run(&t)->nodes;
    t.request.threads = 4;
    trial_run(&t);
    t.request.threads = 1;
    assert_int_equal(trial_run(&t)->nodes, alone);
    trial_end(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sacrifices_that_mate_are_found),
        cmocka_unit_test(several_threads_agree_on_a_plain_mate),
        cmocka_unit_test(several_lines_are_distinct_playable_and_in_order),
        cmocka_unit_test(a_run_after_a_threaded_one_counts_only_its_own_nodes),
    };
    return cmocka_run_group_tests(tests, prepare_tables, NULL);
}
