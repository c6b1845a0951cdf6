/* The generic search, on a board of 128 points. Each side has one piece, which may pass, or step
 * along its rank and capture there. */
#include "trial.h"

#include <rookery/support/grid.h>

enum { FILES = 16, RANKS = 8, LAST = FILES * RANKS - 1, PASS = 1, WEST, EAST };

/* A position's bytes are the two squares and the turn. */
enum { TURN = 2, TAKEN = 255 };

static rk_square target_of(const rk_position *position, rk_move move)
{
    return position->bytes[position->bytes[TURN]] + (move == EAST) - (move == WEST);
}

static void inspect(const rk_rules *self, const rk_position *position, rk_position_info *info)
{
    (void)self;
    const unsigned char *bytes = position->bytes;
    *info = (rk_position_info){.turn = bytes[TURN],
                               .key = (uint64_t)(bytes[0] << 16 | bytes[1] << 8 | bytes[TURN])};
}

static rk_squares squares_of(const rk_rules *self, const rk_position *position, rk_side side,
                             int32_t kind)
{
    (void)self, (void)kind;
    return position->bytes[side] == TAKEN ? 0 : rk_bit(position->bytes[side]);
}

static size_t list_moves(const rk_rules *self, const rk_position *position,
                         rk_move moves[RK_MAX_MOVES])
{
    (void)self;
    int file = target_of(position, PASS) % FILES;
    size_t count = 0;
    moves[count++] = PASS;
    if (file > 0)
        moves[count++] = WEST;
    if (file < FILES - 1)
        moves[count++] = EAST;
    return count;
}

static void play(const rk_rules *self, const rk_position *position, rk_move move, rk_position *next)
{
    (void)self;
    rk_side us = position->bytes[TURN];
    *next = *position;
    next->bytes[us] = (unsigned char)target_of(position, move);
    if (next->bytes[!us] == next->bytes[us])
        next->bytes[!us] = TAKEN;
    next->bytes[TURN] = !us;
}

static void describe(const rk_rules *self, const rk_position *position, rk_move move,
                     rk_move_info *info)
{
    rk_square to = target_of(position, move);
    rk_squares enemy = squares_of(self, position, !position->bytes[TURN], 0);
    *info = (rk_move_info){.to = to, .captures = enemy & rk_bit(to), .pass = move == PASS};
}

static void judge(const rk_rules *self, const rk_position *position, uint32_t occurrences,
                  rk_outcome *outcome)
{
    (void)self, (void)occurrences;
    rk_side us = position->bytes[TURN];
    outcome->result = position->bytes[us] == TAKEN ? rk_win_for(rk_other(us)) : RK_ONGOING;
}

static const rk_piece_kind walker = {.points = 3, .set_piece = RK_SET_ROOK};
static const rk_rules wide = {.files = FILES,
                              .ranks = RANKS,
                              .pieces = &walker,
                              .piece_count = 1,
                              .inspect = inspect,
                              .squares_of = squares_of,
                              .moves = list_moves,
                              .play = play,
                              .describe = describe,
                              .outcome = judge};

static rk_line best_line(const rk_rules *rules, rk_position position, uint32_t depth)
{
    rk_searcher *searcher = generic_search.create(&generic_search, 1 << 20);
    rk_search_request request = {.size = sizeof request,
                                 .rules = rules,
                                 .position = &position,
                                 .depth = depth,
                                 .lines = 1,
                                 .threads = 1};
    rk_line best = generic_search.run(searcher, &request)->lines[0];
    generic_search.destroy(searcher);
    return best;
}

static int32_t score_of(rk_position position)
{
    return generic_search.evaluate(&generic_search, &wide, &position, NULL, NULL);
}

TEST(it_captures_on_the_last_point)
{
    rk_line best = best_line(&wide, (rk_position){{LAST - 1, LAST}}, 3);
    assert_int_equal(best.moves[0], EAST);
    assert_int_equal(rk_moves_to_win(best.score), 1);
}

TEST(it_passes_where_a_step_would_lose)
{
    assert_int_equal(best_line(&wide, (rk_position){{LAST, LAST - 2}}, 4).moves[0], PASS);
}

TEST(it_judges_both_ends_of_a_wide_board_alike)
{
    for (int square = 0; square <= LAST; square++)
        assert_int_equal(
            score_of((rk_position){{(unsigned char)square, (unsigned char)(LAST - square)}}), 0);
    assert_true(score_of((rk_position){{4 * FILES + 8, LAST}}) > 0);
}

TEST(the_score_that_it_keeps_up_is_the_one_worked_out_afresh)
{
    rk_position start = {{5 * FILES + 2, 9}};
    rk_position stepped;
    play(&wide, &start, EAST, &stepped);
    rk_line best = best_line(&wide, start, 1);
    assert_int_equal(best.moves[0], EAST);
    assert_int_equal(best.score, -score_of(stepped));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_captures_on_the_last_point),
        cmocka_unit_test(it_passes_where_a_step_would_lose),
        cmocka_unit_test(it_judges_both_ends_of_a_wide_board_alike),
        cmocka_unit_test(the_score_that_it_keeps_up_is_the_one_worked_out_afresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
