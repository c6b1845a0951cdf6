#include "positions.h"

#include "movegen.h"
#include "rules.h"

#include <rookery/support/random.h>

static const rk_rules *const rules = &ultima_rules;

TEST(each_piece_captures_in_its_own_way)
{
    static const struct {
        const char *fen, *move, *written;
    } cases[] = {
        {"7k/8/2P5/2p5/Pw1lP3/8/8/K1P5 w", "c1c4", "Pc1-c4xb4xc5xd4"},
        {"7k/8/8/8/1p1p4/8/8/K1P5 w", "c1c4", "Pc1-c4"},
        {"7k/8/8/4c3/3W4/8/8/7K w", "d4b2", "Wd4-b2xe5"},
        {"7k/8/8/4c3/3W4/8/8/7K w", "d4d2", "Wd4-d2"},
        {"7k/8/2p5/8/8/5C2/2K2l2/8 w", "f3f6", "Cf3-f6xc6xf2"},
        {"7k/8/8/8/L1p1w3/8/8/K7 w", "a4g4", "La4-g4xc4xe4"},
        {"7k/8/8/8/wX1l1pP1/8/8/K7 w", "b4e4", "Xb4-e4xa4xd4xf4"},
        {"7k/6X1/8/8/8/8/8/K7 w", "g7h8", "Xg7-h8xh8"},
        {"7k/8/8/8/8/8/1p6/K7 w", "a1b2", "Ka1-b2xb2"},
        {"7k/8/8/2i5/2L5/8/8/K7 w", "c4c4", "Lc4@"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(rules, cases[i].fen);
        rk_move move = from_text(rules, &position, cases[i].move);
        char written[RK_MOVE_TEXT_SIZE];
        rules->write_move(rules, &position, move, RK_NOTATION_SAN, written);
        assert_string_equal(written, cases[i].written);
        assert_int_equal(from_text(rules, &position, written), move);
    }
}

TEST(a_refusal_names_its_cause)
{
    static const struct {
        const char *fen, *move, *code, *words;
    } cases[] = {
        {"7k/8/8/4i3/3W4/8/8/K7 w", "d4d1", "frozen", "frozen by the immobilizer on e5"},
        {"7k/8/8/4x3/3I4/8/8/K7 w", "d4d1", "frozen", "frozen by the chameleon on e5"},
        {"7k/8/8/8/3W4/8/8/K7 w", "d4d4", "wrong_pattern", "not frozen"},
        {"7k/8/8/8/3P4/8/8/K7 w", "d4e5", "wrong_pattern", "rank or its file"},
        {"7k/8/8/8/L1pp4/8/8/K7 w", "a4f4", "blocked", "side by side"},
        {"7k/8/8/8/W1p5/8/8/K7 w", "a4c4", "blocked", "cannot land"},
        {"7k/8/8/8/P3P3/8/8/K7 w", "Pc4", "ambiguous", "Pa4-c4 and Pe4-c4"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(rules, cases[i].fen);
        rk_problem problem = {0};
        rk_move move;
        assert_false(rules->read_move(rules, &position, cases[i].move, &move, &problem));
        assert_string_equal(problem.code, cases[i].code);
        assert_contains(problem.detail, cases[i].words);
    }
}

/* The generator's three shortcuts, each against what the listed moves really take. */
static void shortcuts_agree_with_the_moves(const ultima_position *position)
{
    ultima_move moves[MAX_ULTIMA_MOVES];
    size_t count = movegen_list(position, ALL_MOVES, moves);
    assert_int_equal(movegen_count(position), count);

    size_t captures = 0;
    rk_bitboard victims = 0;
    for (size_t i = 0; i < count; i++) {
        if (move_is(moves[i], SELF_REMOVAL))
            continue;
        mover piece = mover_on(position, position->turn, move_from(moves[i]));
        rk_bitboard taken = mover_victims(piece, move_to(moves[i]));
        assert_int_equal(taken != 0, move_is(moves[i], CAPTURE));
        captures += taken != 0;
        victims |= taken;
    }
    assert_int_equal(movegen_list(position, CAPTURES_ONLY, moves), captures);
    assert_int_equal(position_endangers(position, rk_other(position->turn)),
                     (victims & position->kinds[KING]) != 0);
}

static void only_listed_moves_pass_for_legal(const ultima_position *position)
{
    ultima_move moves[MAX_ULTIMA_MOVES];
    size_t count = movegen_list(position, CAPTURES_ONLY, moves);
    count += movegen_list(position, QUIET_ONLY, moves + count);
    assert_int_equal(count, movegen_count(position));
    for (size_t i = 0; i < count; i++)
        assert_true(movegen_is_legal(position, moves[i]));
    size_t passing = 0;
    for (unsigned code = 0; code < (SELF_REMOVAL + 2U) << MOVE_TYPE_SHIFT; code++)
        passing += movegen_is_legal(position, (ultima_move)code);
    assert_int_equal(passing, count);
}

TEST(shortcuts_hold_in_random_games)
{
    for (uint64_t game = 0; game < 200; game++) {
        uint64_t seed = game;
        rk_position position;
        rules->start(rules, 0, &position);
        for (int ply = 0; ply < 200; ply++) {
            shortcuts_agree_with_the_moves(position_of(&position));
            if (ply % 16 == 0)
                only_listed_moves_pass_for_legal(position_of(&position));
            rk_move moves[RK_MAX_MOVES];
            size_t count = rules->moves(rules, &position, moves);
            if (count == 0)
                break;
            rk_position before = position;
            rules->play(rules, &before, moves[rk_random_below(&seed, count)], &position);
        }
    }
}

int main(void)
{
    position_init_tables();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_piece_captures_in_its_own_way),
        cmocka_unit_test(a_refusal_names_its_cause),
        cmocka_unit_test(shortcuts_hold_in_random_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
