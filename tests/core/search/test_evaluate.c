#include "evaluate.h"
#include "trial.h"

#include <rookery/support/random.h>
#include <stdlib.h>

static int32_t score_of(const char *fen)
{
    rk_position position = position_from(fen);
    return chess_search.evaluate(&chess_search, &chess_rules, &position, NULL, NULL);
}

static rk_position with_colours_swapped(const rk_position *original)
{
    const chess_position *from = position_of(original);
    chess_position to;
    position_clear(&to);
    to.turn = rk_other(from->turn);
    for (rk_squares left = position_occupied(from); left;) {
        rk_square square = rk_take_first(&left);
        rk_side side = rk_has(from->sides[RK_WHITE], square) ? RK_BLACK : RK_WHITE;
        position_put(&to, side, position_kind_on(from, square),
                     rk_square_at(rk_file_of(square), RANK_8 - rk_rank_of(square)));
    }
    to.castling_rooks = __builtin_bswap64(from->castling_rooks);
    rk_position swapped = {0};
    memcpy(&swapped, &to, sizeof to);
    return swapped;
}

static void check_along_random_games(void (*check)(const rk_position *, void *), void *context)
{
    uint64_t seed = 1;
    for (int game = 0; game < 60; game++) {
        rk_position position = position_from(MIDDLEGAME);
        rk_move moves[RK_MAX_MOVES];
        size_t count;
        for (int ply = 0; ply < 400 && (count = chess_rules.moves(&chess_rules, &position, moves));
             ply++) {
            rk_position before = position;
            chess_rules.play(&chess_rules, &before, moves[rk_random_below(&seed, count)],
                             &position);
            check(&position, context);
        }
    }
}

static void check_colours(const rk_position *position, void *unused)
{
    (void)unused;
    rk_position swapped = with_colours_swapped(position);
    int32_t terms[2][RK_MAX_TERMS] = {0};
    chess_search.evaluate(&chess_search, &chess_rules, position, NULL, terms[0]);
    chess_search.evaluate(&chess_search, &chess_rules, &swapped, NULL, terms[1]);
    assert_memory_equal(terms[0], terms[1], sizeof terms[0]);
}

TEST(each_term_treats_both_colours_alike)
{
    check_along_random_games(check_colours, NULL);
}

static void check_cache(const rk_position *position, void *cache)
{
    int32_t cached[TERM_COUNT], fresh[TERM_COUNT];
    evaluate_position(position_of(position), cache, cached);
    evaluate_position(position_of(position), NULL, fresh);
    assert_memory_equal(cached, fresh, sizeof fresh);
}

TEST(the_cache_changes_no_term)
{
    evaluation_cache *cache = calloc(1, sizeof *cache);
    assert_non_null(cache);
    check_along_random_games(check_cache, cache);
    free(cache);
}

TEST(a_weight_scales_its_term_alone)
{
    rk_position position = position_from("4k3/pp6/8/8/8/8/PP6/R3K3 w - - 0 1");
    int32_t terms[RK_MAX_TERMS];
    chess_search.evaluate(&chess_search, &chess_rules, &position, NULL, terms);
    for (size_t term = 0; chess_search.terms[term]; term++) {
        float weights[RK_MAX_TERMS] = {0};
        weights[term] = 2;
        assert_int_equal(
            chess_search.evaluate(&chess_search, &chess_rules, &position, weights, NULL),
            2 * terms[term]);
    }
    assert_in_range(terms[0], 400, 750);
}

TEST(a_bare_king_is_worse_off_at_the_edge)
{
    assert_true(score_of("3k4/8/3K4/8/8/8/8/7R w - - 0 1") >
                score_of("8/8/3K4/8/3k4/8/8/7R w - - 0 1"));
}

TEST(bishop_and_knight_drive_the_king_to_the_bishops_corner)
{
    assert_true(score_of("k7/8/2K5/8/8/8/8/3BN3 w - - 0 1") >
                score_of("k7/8/2K5/8/8/8/8/2B1N3 w - - 0 1"));
}

TEST(a_lead_that_cannot_win_counts_for_little)
{
    assert_int_equal(score_of("4k3/8/8/8/8/8/8/2N1KN2 w - - 0 1"), 0);
    assert_int_equal(score_of("k7/8/8/P7/8/8/8/2B1K3 w - - 0 1"), 0);
    assert_true(score_of("k7/8/8/P7/8/8/8/3BK3 w - - 0 1") > 300);
    assert_true(score_of("3rk3/8/8/8/8/8/8/2B1K2R w - - 0 1") < 120);
}

TEST(opposite_bishops_shrink_a_lead)
{
    assert_true(score_of("2b1k3/5p2/8/8/8/8/4PPP1/2B1K3 w - - 0 1") <
                score_of("3bk3/5p2/8/8/8/8/4PPP1/2B1K3 w - - 0 1") * 2 / 3);
}

static bool white_mates(const char *fen)
{
    enum { NODES_A_MOVE = 60000 };
    uint64_t history[FIFTY_MOVES_IN_PLIES];
    trial t;
    trial_start(&t, &chess_search, fen, 0);
    t.request.history = history;
    t.request.owner = 1;
    const rk_search_report *report;
    do {
        t.request.nodes = t.request.history_length % 2 ? NODES_A_MOVE / 10 : NODES_A_MOVE;
        report = trial_run(&t);
        rk_position before = t.position;
        history[t.request.history_length++] = position_of(&before)->key;
        chess_rules.play(&chess_rules, &before, report->lines->moves[0], &t.position);
    } while (rk_moves_to_win(report->lines->score) != 1 &&
             t.request.history_length < RK_COUNT(history));
    bool mated = rk_moves_to_win(report->lines->score) == 1;
    trial_end(&t);
    return mated;
}

TEST(bishop_and_knight_mate_inside_fifty_moves)
{
    assert_true(white_mates("5N2/8/1B6/4k1K1/8/8/8/8 w - - 0 1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_term_treats_both_colours_alike),
        cmocka_unit_test(the_cache_changes_no_term),
        cmocka_unit_test(a_weight_scales_its_term_alone),
        cmocka_unit_test(a_bare_king_is_worse_off_at_the_edge),
        cmocka_unit_test(bishop_and_knight_drive_the_king_to_the_bishops_corner),
        cmocka_unit_test(a_lead_that_cannot_win_counts_for_little),
        cmocka_unit_test(opposite_bishops_shrink_a_lead),
        cmocka_unit_test(bishop_and_knight_mate_inside_fifty_moves),
    };
    return cmocka_run_group_tests(tests, prepare_tables, NULL);
}
