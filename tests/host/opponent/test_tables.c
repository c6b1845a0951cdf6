#include "fixture.h"
#include "unit.h"

#include <stdio.h>

/* Before a personality: board(n) is a list of n numbers, which differ from square to square. */
#define BOARD                                     \
    "local function board(n, step) local t = {} " \
    "for i = 1, n do t[i] = i * (step or 1) % 101 end return t end "

#define SCORING(tables, code)                                                             \
    BOARD PERSONALITY(                                                                    \
        "tables = " tables ",\nchoose = function(pos, engine)\n"                          \
        "local function score(fen) return engine.read_fen(fen):score('white') end\n" code \
        "\nreturn pos:moves()[1] end")

static void a_board_is_as_white_sees_it_and_black_has_it_upside_down(void **state)
{
    fixture_move_of(
        *state, SCORING("{ replace = true, values = { rook = 0 }, squares = { rook = board(64) } }",
                        "assert(score('1R6/8/8/7k/8/7K/8/8 w') == 2)\n"
                        "assert(score('8/8/8/7k/8/7K/8/R7 b') == 57)\n"
                        "assert(score('8/8/8/7k/8/7K/8/1r6 w') == -2)\n"
                        "assert(score('8/8/8/7k/8/7K/P7/8 w') == 100)"));
    fixture_move_of(
        *state, SCORING("{ replace = true, values = { rook = 0 }, squares = { rook = board(32) } }",
                        "assert(score('8/1R6/8/7k/8/7K/8/8 w') == 6)\n"
                        "assert(score('8/6R1/8/7k/8/7K/8/8 w') == 6)"));
}

static void the_endgame_takes_over_with_the_phase(void **state)
{
    fixture_move_of(
        *state,
        SCORING("{ replace = true, values = { pawn = 1000 }, endgame = { values = { pawn = 0 } } }",
                "assert(score('rnbqkbnr/1ppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w') == 1000)\n"
                "assert(score('4k3/8/8/8/8/8/P7/4K3 w') == 0)\n"
                "local fen = 'r2qk3/8/8/8/8/8/P7/R2QK3 w'\n"
                "assert(math.abs(score(fen) - 1000 * engine.read_fen(fen).phase) < 40)"));
}

static void tables_add_to_the_native_evaluation_and_steer_the_search(void **state)
{
    fixture *self = *state;
    fixture_set_position(self, "4k3/p7/8/2n1b3/3P4/8/P7/6K1 w - - 0 1");
    assert_string_equal(
        fixture_move_of(self, PERSONALITY("tables = { values = { knight = 300 } }")), "d4c5");
    assert_string_equal(
        fixture_move_of(self, PERSONALITY("tables = { values = { bishop = 300 } }")), "d4e5");
}

/* The search adds up what changed since its last leaf. Any other position is added up whole. */
static void compare_sums(fixture *self, const char *piece, int squares)
{
    static const char *const checks[] = {
        "choose = function(pos, engine) local line, leaf = engine.search{ depth = 3, exhaustive = "
        "true }[1], pos\n"
        "for _, move in ipairs(line.pv) do leaf = leaf:play(move) end\n"
        "assert(leaf:score(pos.side) == line.score) return line end",
        "evaluate = function(pos, me)\n"
        "assert(pos:score(me) == read(pos):score(me)) return pos:score(me) end,\n"
        "choose = function(_, engine) read = engine.read_fen return engine.search()[1] end",
    };
    fixture_write(self, SCRIPT_LEVEL,
                  "return { name = 'L', budget = { depth = 2, exhaustive = true, time = 600 } }");
    for (int ply = 0; ply < 4; ply++) {
        char source[1024];
        snprintf(source, sizeof source,
                 "%s return { name = 'T', tables = { replace = %s, values = { %s = 77 },"
                 "squares = { %s = board(%d, 37) },"
                 "endgame = { squares = { %s = board(%d, 11) } } },\n%s }",
                 BOARD, ply < 2 ? "true" : "false", piece, piece, squares, piece, squares,
                 checks[ply % 2]);
        fixture_play(self, fixture_move_of(self, source));
    }
}

static void the_search_and_the_script_agree_in_every_game(void **state)
{
    compare_sums(*state, "pawn", 64);
    fixture_set_game(*state, "ultima");
    compare_sums(*state, "pincer", 32);
    fixture_set_game(*state, "janggi");
    compare_sums(*state, "chariot", 90);
    compare_sums(*state, "king", 50);
    fixture_set_game(*state, "race");
    compare_sums(*state, "pawn", 64);
}

static void mistakes_are_named(void **state)
{
    static const faulty_script scripts[] = {
        {PERSONALITY("tables = 1"), 2, "must be a table"},
        {PERSONALITY("tables = {\nvalue = {} }"), 3, "Did you mean “values”?"},
        {PERSONALITY("tables = { endgame = {\nreplace = true } }"), 3, "values, squares"},
        {PERSONALITY("tables = { values = {\nnight = 1 } }"), 3, "Did you mean “knight”?"},
        {PERSONALITY("tables = { values = { 100 } }"), 2, "pawn, knight"},
        {PERSONALITY("tables = { values = { pawn = 0/0 } }"), 2, "takes numbers"},
        {PERSONALITY("tables = { values = { pawn = 10001 } }"), 2, "takes numbers"},
        {PERSONALITY("tables = { values = { pawn = '1' } }"), 2, "takes numbers"},
        {PERSONALITY("tables = { squares = { pawn = 5 } }"), 2, "list of 64 numbers"},
        {BOARD PERSONALITY("tables = { squares = { pawn = board(63) } }"), 2, "It has 63."},
        {BOARD "local t = board(32) t[9] = {}" PERSONALITY("tables = { squares = { pawn = t } }"),
         2, "not “table”"},
    };
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

static void the_largest_tables_are_never_taken_for_a_mate(void **state)
{
    fixture *self = *state;
    fixture_set_position(self, "4k3/7p/8/8/8/8/PPPPPPPP/4K3 w - - 0 1");
    fixture_move_of(self, PERSONALITY("tables = { values = { pawn = 10000 } }"));
    assert_int_equal(self->reply.score, RK_SCORE_LIMIT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_board_is_as_white_sees_it_and_black_has_it_upside_down),
        FIXTURE_TEST(the_endgame_takes_over_with_the_phase),
        FIXTURE_TEST(tables_add_to_the_native_evaluation_and_steer_the_search),
        FIXTURE_TEST(the_search_and_the_script_agree_in_every_game),
        FIXTURE_TEST(mistakes_are_named),
        FIXTURE_TEST(the_largest_tables_are_never_taken_for_a_mate),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
