#include "trial.h"

TEST(both_searches_find_mates)
{
    static const struct {
        const char *fen;
        int32_t moves;
    } cases[] = {
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1},
        {"6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80", 1},
        {"k7/8/2K5/8/8/8/8/7R w - - 0 1", 2},
        {"k7/8/1K6/8/8/8/8/7R b - - 0 1", -1},
    };
    const rk_search *searches[] = {&chess_search, &generic_search};
    for (size_t s = 0; s < RK_COUNT(searches); s++) {
        for (size_t i = 0; i < RK_COUNT(cases); i++) {
            trial t;
            trial_start(&t, searches[s], cases[i].fen, 4);
            t.request.exhaustive = true;
            assert_int_equal(rk_moves_to_win(trial_run(&t)->lines->score), cases[i].moves);
            trial_end(&t);
        }
    }
}

TEST(both_searches_count_the_same_moves)
{
    rk_position position = position_from(MIDDLEGAME);
    for (uint32_t depth = 0; depth <= 3; depth++)
        assert_int_equal(chess_search.perft(&chess_search, &chess_rules, &position, depth),
                         generic_search.perft(&generic_search, &chess_rules, &position, depth));
}

TEST(the_side_behind_repeats_but_only_the_third_time_draws)
{
    static const char *const round[] = {"Ra2", "Kg8", "Ra1", "Kh8"};
    trial t;
    trial_start(&t, &chess_search, "7k/8/8/8/8/8/8/R3K3 w - - 0 1", 4);
    for (size_t ply = 0; ply < 7; ply++) {
        trial_play(&t, round[ply % 4]);
        if (ply == 2)
            assert_true(trial_run(&t)->lines->score < -400);
    }
    const rk_line *best = trial_run(&t)->lines;
    assert_int_equal(best->moves[0], trial_move(&t, "Kh8"));
    assert_int_equal(best->score, 0);
    t.request.contempt = 30;
    assert_int_equal(trial_run(&t)->lines->score, -30);
    trial_end(&t);
}

TEST(the_side_ahead_avoids_the_fiftieth_move)
{
    trial t;
    trial_start(&t, &chess_search, "7k/8/8/8/8/P7/8/R3K3 w - - 99 80", 4);
    assert_int_equal(trial_run(&t)->lines->moves[0], trial_move(&t, "a4"));
    trial_end(&t);
}

TEST(a_lone_bishop_is_a_draw)
{
    trial t;
    trial_start(&t, &chess_search, "7k/8/8/8/8/8/8/B3K3 b - - 0 1", 4);
    assert_int_equal(trial_run(&t)->lines->score, 0);
    trial_end(&t);
}

/* Only for positions in which no check, capture or ending comes within the depth. */
static int32_t minimax_after(const rk_position *before, rk_move move, int depth)
{
    rk_position position;
    chess_rules.play(&chess_rules, before, move, &position);
    if (depth == 1)
        return -chess_search.evaluate(&chess_search, &chess_rules, &position, NULL, NULL);

    rk_move moves[RK_MAX_MOVES];
    int32_t best = -RK_SCORE_WIN;
    for (size_t i = chess_rules.moves(&chess_rules, &position, moves); i-- > 0;) {
        int32_t score = minimax_after(&position, moves[i], depth - 1);
        best = score > best ? score : best;
    }
    return -best;
}

TEST(lines_are_ordered_and_agree_with_minimax)
{
    trial t;
    trial_start(&t, &chess_search, "4k3/5ppp/8/8/8/8/PP6/3K4 w - - 0 1", 4);
    t.request.exhaustive = true;
    t.request.lines = RK_MAX_MOVES;
    const rk_search_report *report = trial_run(&t);
    assert_int_equal(report->line_count, 9);

    int32_t scores[9];
    for (size_t i = 0; i < RK_COUNT(scores); i++) {
        scores[i] = minimax_after(&t.position, report->lines[i].moves[0], 4);
        assert_int_equal(report->lines[i].score, scores[i]);
        assert_true(i == 0 || scores[i] <= scores[i - 1]);
    }

    t.request.lines = 3;
    assert_int_equal(trial_run(&t)->line_count, 3);
    assert_int_equal(trial_run(&t)->lines[2].score, scores[2]);

    t.request.lines = RK_MAX_MOVES;
    t.request.margin = scores[0] - scores[4];
    uint32_t near = 0;
    for (size_t i = 0; i < RK_COUNT(scores); i++)
        near += scores[i] >= scores[4];
    assert_int_equal(trial_run(&t)->line_count, near);
    trial_end(&t);
}

static bool wants_the_king_on_f2(void *context, const rk_position *position, int32_t *score)
{
    (void)context;
    const chess_position *board = position_of(position);
    int32_t for_white = position_king(board, RK_WHITE) == rk_read_square("f2") ? INT32_MAX : 0;
    *score = board->turn == RK_WHITE ? for_white : -for_white;
    return true;
}

TEST(a_callback_scores_the_leaves_within_the_limit)
{
    trial t;
    trial_start(&t, &chess_search, "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1", 2);
    t.request.evaluate = wants_the_king_on_f2;
    const rk_line *best = trial_run(&t)->lines;
    assert_int_equal(best->moves[0], trial_move(&t, "Kf2"));
    assert_int_equal(best->score, RK_SCORE_LIMIT);
    trial_end(&t);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_searches_find_mates),
        cmocka_unit_test(both_searches_count_the_same_moves),
        cmocka_unit_test(the_side_behind_repeats_but_only_the_third_time_draws),
        cmocka_unit_test(the_side_ahead_avoids_the_fiftieth_move),
        cmocka_unit_test(a_lone_bishop_is_a_draw),
        cmocka_unit_test(lines_are_ordered_and_agree_with_minimax),
        cmocka_unit_test(a_callback_scores_the_leaves_within_the_limit),
    };
    return cmocka_run_group_tests(tests, prepare_tables, NULL);
}
