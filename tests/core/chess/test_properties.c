/* What must hold in every position of seeded random games, in both variants. */
#include "fixture.h"

#include "movegen.h"

#include <rookery/support/random.h>

#include <stdio.h>

enum { MAX_PLIES = 160 };

typedef void property(const rk_rules *rules, const rk_position *position, const rk_move *moves,
                      size_t count);

/* Castles at every other chance, which random play alone would seldom do. */
static rk_move pick(const rk_move *moves, size_t count, uint64_t *seed)
{
    if (move_is((chess_move)moves[count - 1], CASTLING) && rk_random_below(seed, 2))
        return moves[count - 1];
    return moves[rk_random_below(seed, count)];
}

static void hold_in_games(property *check, uint64_t games)
{
    for (uint64_t game = 0; game < games; game++) {
        const rk_rules *rules = game % 2 ? &chess960_rules : &chess_rules;
        uint64_t seed = game;
        rk_position position;
        rules->start(rules, rk_random(&seed), &position);
        for (int ply = 0; ply < MAX_PLIES; ply++) {
            rk_move moves[RK_MAX_MOVES];
            size_t count = rules->moves(rules, &position, moves);
            check(rules, &position, moves, count);
            if (count == 0)
                break;
            rk_position before = position;
            rules->play(rules, &before, pick(moves, count, &seed), &position);
        }
    }
}

static void play_agrees_with_fen(const rk_rules *rules, const rk_position *position,
                                 const rk_move *moves, size_t count)
{
    rk_position before = *position;
    for (size_t i = 0; i < count; i++) {
        rk_position next;
        char fen[RK_FEN_SIZE];
        rules->play(rules, position, moves[i], &next);
        rules->write_fen(rules, &next, fen);
        rk_position rebuilt = from_fen(rules, fen);
        assert_memory_equal(&next, &rebuilt, sizeof(chess_position));
    }
    assert_memory_equal(position, &before, sizeof(chess_position));
}

static void notations_round_trip(const rk_rules *rules, const rk_position *position,
                                 const rk_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (rk_notation notation = RK_NOTATION_UCI; notation <= RK_NOTATION_SAN; notation++) {
            char text[RK_MOVE_TEXT_SIZE];
            rules->write_move(rules, position, moves[i], notation, text);
            assert_int_equal(from_text(rules, position, text), moves[i]);
        }
    }
}

static void classes_divide_the_moves(const rk_rules *rules, const rk_position *position,
                                     const rk_move *moves, size_t count)
{
    (void)rules;
    const chess_position *board = position_of(position);
    size_t noisy = 0;
    for (size_t i = 0; i < count; i++) {
        chess_move move = (chess_move)moves[i];
        assert_true(movegen_is_legal(board, move));
        noisy += position_victim(board, move) != NO_KIND || move_is(move, PROMOTION);
    }
    chess_move listed[MAX_CHESS_MOVES];
    assert_int_equal(movegen_list(board, NOISY_MOVES, listed), noisy);
    assert_int_equal(movegen_list(board, QUIET_MOVES, listed), count - noisy);
    assert_int_equal(movegen_count(board), count);
}

static void check_pair(const rk_rules *rules, const rk_position *position, rk_square from,
                       rk_square to, rk_move want)
{
    char text[RK_MOVE_TEXT_SIZE];
    snprintf(text, sizeof text, "%s%s", rk_square_name(from).text, rk_square_name(to).text);
    rk_move move = RK_NO_MOVE;
    rk_problem problem = {0};
    bool read = rules->read_move(rules, position, text, &move, &problem);
    if (move_is((chess_move)want, PROMOTION)) {
        assert_string_equal(problem.code, "promotion_required");
        return;
    }
    assert_int_equal(move, want);
    assert_true(read || (*problem.code && *problem.detail));
    /* A refusal falls back on promotion only when it finds nothing else wrong. */
    assert_string_not_equal(problem.rule, "3.7.3.3");
}

static void pairs_are_read_or_refused(const rk_rules *rules, const rk_position *position,
                                      const rk_move *moves, size_t count)
{
    rk_move meant[RK_SQUARE_COUNT][RK_SQUARE_COUNT] = {{RK_NO_MOVE}};
    for (size_t i = 0; i < count; i++) {
        rk_move_info info;
        rules->describe(rules, position, moves[i], &info);
        meant[info.from][info.to] = moves[i];
        if (info.also_to != RK_NO_SQUARE)
            meant[info.from][info.also_to] = moves[i];
    }
    for (rk_square from = 0; from < RK_SQUARE_COUNT; from++)
        for (rk_square to = 0; to < RK_SQUARE_COUNT; to++)
            check_pair(rules, position, from, to, meant[from][to]);
}

TEST(a_played_position_equals_the_one_rebuilt_from_its_fen)
{
    hold_in_games(play_agrees_with_fen, 40);
}

TEST(san_and_uci_read_back_as_the_same_move)
{
    hold_in_games(notations_round_trip, 100);
}

TEST(noisy_and_quiet_moves_make_up_all_moves)
{
    hold_in_games(classes_divide_the_moves, 100);
}

TEST(every_pair_of_squares_is_read_or_refused_with_a_reason)
{
    hold_in_games(pairs_are_read_or_refused, 4);
}

int main(void)
{
    position_init_tables();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_played_position_equals_the_one_rebuilt_from_its_fen),
        cmocka_unit_test(san_and_uci_read_back_as_the_same_move),
        cmocka_unit_test(noisy_and_quiet_moves_make_up_all_moves),
        cmocka_unit_test(every_pair_of_squares_is_read_or_refused_with_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
