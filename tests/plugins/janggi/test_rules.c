#include "positions.h"

#include "exchange.h"
#include "insight.h"
#include "movegen.h"
#include "rules.h"
#include "setup.h"

#include <rookery/support/random.h>
#include <rookery/support/titles.h>

static const rk_rules *const rules = &janggi_rules;

#define START "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR "

/* `moves` has a space after each. */
static rk_position played(const char *fen, const char *moves)
{
    rk_position position = from_fen(rules, fen);
    for (const char *end; (end = strchr(moves, ' ')); moves = end + 1) {
        char text[RK_MOVE_TEXT_SIZE] = "";
        memcpy(text, moves, (size_t)(end - moves));
        rk_position before = position;
        rules->play(rules, &before, from_text(rules, &before, text), &position);
    }
    return position;
}

TEST(moves_are_written_and_read_in_both_notations)
{
    static const struct {
        const char *fen, *typed, *full, *korean;
    } cases[] = {
        {START "w", "i4h4", "Pi4-h4", "79졸78"},
        {START "w", "7978", "Pi4-h4", "79졸78"},
        {START "w", "79 卒 78", "Pi4-h4", "79졸78"},
        {START "w", "79whf78", "Pi4-h4", "79졸78"},
        {START "w", "nc3", "Nb1-c3", "02마83"},
        {START "w", "마83", "Nb1-c3", "02마83"},
        {START "w", "e2e2", "pass", "한수쉼"},
        {START "b", "한 수 쉼", "pass", "한수쉼"},
        {START "b", "a7b7", "Pa7-b7", "41병42"},
        {START "b", "A10A8", "Ra10-a8", "11차31"},
        {"5k3/9/9/9/9/9/9/9/3K5/2B6 w", "상75", "Bc1-e4", "03상75"},
        {"5k3/4a4/3C5/9/9/9/9/9/3K5/9 b", "e9d8", "Ae9xd8", "25사34"},
        {"5k3/4a4/3R5/9/9/9/9/9/3K5/9 w", "34차25사장군", "Rd8xe9+", "34차25"},
        {"5k3/R8/9/9/9/9/9/9/3K5/1R7 w", "b1b10", "Rb1-b10#", "02차12"},
    };
    const rk_local_notation_extension *local =
        rk_extension(&rules->component, RK_LOCAL_NOTATION_EXTENSION);
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(rules, cases[i].fen);
        rk_move move = from_text(rules, &position, cases[i].typed);
        char written[RK_MOVE_TEXT_SIZE];
        rules->write_move(rules, &position, move, RK_NOTATION_SAN, written);
        assert_string_equal(written, cases[i].full);
        assert_int_equal(from_text(rules, &position, written), move);
        local->write_move(rules, &position, move, written);
        assert_string_equal(written, cases[i].korean);
        assert_int_equal(from_text(rules, &position, written), move);
    }
    assert_string_equal(rk_piece_title(rules, HAN, SOLDIER, NULL), "soldier");
}

TEST(a_refusal_names_its_cause)
{
    static const struct {
        const char *fen, *move, *code, *words;
    } cases[] = {
        {START "w", "b1d2", "blocked", "the elephant on c1 is in the way"},
        {START "b", "c10a7", "own_piece", "your own soldier"},
        {"5k3/9/9/9/9/9/9/3p5/2P1K4/2B6 w", "c1e4", "blocked", "soldier on c2"},
        {"5k3/9/9/9/9/9/9/1p7/4K4/2B6 w", "c1a4", "blocked", "soldier on b3"},
        {START "b", "a10a1", "blocked", "soldier on a7"},
        {START "w", "b3b5", "wrong_pattern", "there is none between"},
        {START "w", "b3b9", "blocked", "cannot jump the cannon on b8"},
        {"5k3/c8/9/9/p8/9/9/9/4K4/C8 w", "a1a9", "wrong_pattern", "never takes a cannon"},
        {"5k3/p8/9/9/p8/9/9/9/4K4/C8 w", "a1a10", "blocked", "exactly one"},
        {START "w", "a4a3", "wrong_pattern", "forward or sideways"},
        {START "w", "d1c2", "wrong_pattern", "never leaves its palace"},
        {"5k3/9/9/9/9/9/9/9/3K5/9 w", "d2e3", "wrong_pattern", "line that is drawn"},
        {"5k3/9/9/9/4r4/9/9/9/3K5/9 w", "d2e2", "king_into_check", "chariot on e6"},
        {"5k3/9/9/9/3c5/9/2P6/9/3K5/9 w", "c4d4", "pinned", "cannon on d6"},
        {"5k3/9/9/9/3r5/9/P8/9/3K5/9 w", "a4a5", "king_in_check", "chariot on d6"},
        {"5k3/9/9/9/3r5/9/P8/9/3K5/9 w", "pass", "king_in_check", "cannot pass"},
        {"3k5/9/9/9/9/9/P8/9/3K5/9 w", "a4a5", "facing_generals", "face each other"},
        {START "w", "b4", "ambiguous", "Pa4-b4 and Pc4-b4"},
        {START "w", "a7a6", "not_your_piece", "Han's"},
        {START "w", "79마78", "no_piece", "not your horse"},
        {START "w", "a4a11", "unreadable", "not a move"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(rules, cases[i].fen);
        rk_problem problem = {0};
        rk_move move;
        assert_false(rules->read_move(rules, &position, cases[i].move, &move, &problem));
        assert_contains(problem.detail, cases[i].words);
        assert_string_equal(problem.code, cases[i].code);
    }
}

TEST(an_impossible_position_is_refused)
{
    static const char *const cases[][2] = {
        {"9/9/9/9/9/9/9/9/4K4/9 w", "Han must have one general"},
        {"5k3/9/9/9/9/9/9/9/2K6/9 w", "general on c2 must stand in its own palace"},
        {"5k3/9/9/9/9/9/9/9/3Ka4/9 w", "Han's guard on e2"},
        {"5k3/9/9/9/9/PPPPPPPP1/PPPPPPPP1/9/3K5/9 w", "17 pieces"},
        {"R4k3/9/9/9/9/9/9/9/3K5/9 w", "Han is in check"},
        {START "w KQ -", "no castling"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position;
        rk_problem problem = {0};
        assert_false(rules->read_fen(rules, cases[i][0], &position, &problem));
        assert_contains(problem.detail, cases[i][1]);
    }
}

#define CHECKS "a9a10 f10f9 a10a9 f9f10 "

TEST(games_end_by_mate_or_on_points)
{
    static const struct {
        const char *fen, *moves;
        uint32_t occurrences;
        rk_result result;
        const char *reason;
    } cases[] = {
        {"5k3/R8/9/9/9/9/9/9/3K5/1R7 w", "b1b10 ", 1, RK_WHITE_WINS, "checkmate"},
        {START "w", "pass a7a6 pass ", 1, RK_ONGOING, NULL},
        {START "w", "pass pass ", 1, RK_BLACK_WINS, "points"},
        {"5k3/4a4/9/9/9/9/PP7/9/3K5/9 w", "pass pass ", 1, RK_BLACK_WINS, "points"},
        {"5k3/9/9/9/9/9/P8/9/3K5/9 w", "pass pass ", 1, RK_WHITE_WINS, "points"},
        {"3k5/9/9/9/9/9/9/9/r2K5/9 w", "pass ", 1, RK_BLACK_WINS, "points"},
        {START "w - - 98 60", "a4a5 ", 1, RK_ONGOING, NULL},
        {START "w - - 99 60", "a4a5 ", 1, RK_BLACK_WINS, "points"},
        {"5k3/R8/9/9/9/9/9/9/3K5/9 w", CHECKS, 2, RK_ONGOING, NULL},
        {"5k3/R8/9/9/9/9/9/9/3K5/9 w", CHECKS CHECKS, 3, RK_BLACK_WINS, "perpetual_check"},
        {"5k3/R8/9/9/9/9/9/9/3K5/9 w", "a9a1 f10e10 a1a9 e10f10 " CHECKS, 3, RK_WHITE_WINS,
         "points"},
    };
    const rk_repetition_extension *repetition =
        rk_extension(&rules->component, RK_REPETITION_EXTENSION);
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = played(cases[i].fen, cases[i].moves);
        rk_outcome outcome;
        repetition->outcome(rules, &position, cases[i].occurrences, 4 * (cases[i].occurrences - 1),
                            &outcome);
        assert_int_equal(outcome.result, cases[i].result);
        if (cases[i].reason)
            assert_string_equal(outcome.reason, cases[i].reason);
    }
}

TEST(a_position_after_a_pass_is_another_one)
{
    rk_position passed = played(START "w", "pass ");
    rk_position plain = from_fen(rules, START "b");
    assert_int_not_equal(position_of(&passed)->key, position_of(&plain)->key);
}

TEST(left_and_right_are_each_players_own)
{
    rk_position position;
    char fen[RK_FEN_SIZE];
    janggi_start_options.start(rules, (const uint32_t[]){2, 2}, 0, &position);
    rules->write_fen(rules, &position, fen);
    assert_contains(fen, "rnba1anbr/");
    assert_contains(fen, "/RBNA1ABNR w");
}

TEST(insight_names_motifs)
{
    static const struct {
        const char *fen;
        rk_motif_kind kind;
        const char *attacker;
    } cases[] = {
        {"5k3/9/r1r6/9/1N7/9/9/9/3K5/9 w", RK_MOTIF_FORK, "b6"},
        {"5k3/9/9/n8/9/9/P8/9/3K5/C8 w", RK_MOTIF_LOOSE_PIECE, "a1"},
        {"Cbc2k3/9/9/9/9/9/9/9/3K5/9 w", RK_MOTIF_PIN, "a10"},
        {"RN3k3/9/9/9/9/9/9/9/3K5/9 w", RK_MOTIF_DISCOVERED_ATTACK, "a10"},
    };
    for (size_t i = 0; i < RK_COUNT(cases); i++) {
        rk_position position = from_fen(rules, cases[i].fen);
        rk_motif motifs[RK_MAX_MOTIFS];
        assert_true(janggi_insight.motifs(rules, &position, CHO, motifs) > 0);
        assert_int_equal(motifs[0].kind, cases[i].kind);
        assert_int_equal(motifs[0].attacker, rk_square_named(rules, cases[i].attacker));
    }
}

TEST(an_exchange_minds_the_cannons_screen)
{
    rk_square from = rk_square_named(rules, "a1");
    rk_square to = rk_square_named(rules, "a7");
    rk_position screened = from_fen(rules, "c4k3/b8/9/n8/9/9/9/9/3K5/R8 w");
    rk_position bare = from_fen(rules, "c4k3/9/9/n8/9/9/9/9/3K5/R8 w");
    assert_int_equal(exchange_result(position_of(&screened), from, to), 5 - 13);
    assert_int_equal(exchange_result(position_of(&bare), from, to), 5);
}

/* The generator's other answers, each against its whole list. */
static void shortcuts_agree_with_the_moves(const janggi_position *position)
{
    janggi_move moves[MAX_JANGGI_MOVES];
    size_t count = movegen_list(position, ALL_MOVES, moves);
    assert_int_equal(movegen_count(position), count);
    size_t legal = 0;
    for (rk_squares pieces = position_occupied(position); pieces;) {
        rk_square from = rk_take_first(&pieces);
        for (rk_square to = 0; to < POINTS; to++)
            legal += movegen_is_legal(position, move_new(from, to));
    }
    assert_int_equal(legal, count);
    size_t gaining = movegen_list(position, GAINING_ONLY, moves);
    for (size_t i = 0; i < gaining; i++)
        assert_true(move_victim(position, moves[i]) != NO_KIND || pass_wins(position));
    assert_int_equal(gaining + movegen_list(position, QUIET_ONLY, moves), count);
}

static void attackers_agree_with_attacks(const rk_position *position, rk_side side)
{
    rk_squares attacked = 0;
    for (rk_square point = 0; point < POINTS; point++)
        if (janggi_insight.attackers(rules, position, point, side))
            attacked |= only(point);
    assert_true(attacked == janggi_insight.control(rules, position, side));
}

TEST(shortcuts_hold_in_random_games)
{
    uint64_t seed = 1;
    for (int game = 0; game < 10; game++) {
        rk_position position = from_fen(rules, START "w");
        rk_move moves[RK_MAX_MOVES];
        size_t count = 0;
        for (int ply = 0; ply < 300 && (count = rules->moves(rules, &position, moves)) > 0; ply++) {
            rk_position before = position;
            rules->play(rules, &before, moves[rk_random_below(&seed, count)], &position);
            shortcuts_agree_with_the_moves(position_of(&position));
            attackers_agree_with_attacks(&position, position_of(&position)->turn);
        }
    }
}

int main(void)
{
    position_init_tables();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_are_written_and_read_in_both_notations),
        cmocka_unit_test(a_refusal_names_its_cause),
        cmocka_unit_test(an_impossible_position_is_refused),
        cmocka_unit_test(games_end_by_mate_or_on_points),
        cmocka_unit_test(a_position_after_a_pass_is_another_one),
        cmocka_unit_test(left_and_right_are_each_players_own),
        cmocka_unit_test(insight_names_motifs),
        cmocka_unit_test(an_exchange_minds_the_cannons_screen),
        cmocka_unit_test(shortcuts_hold_in_random_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
