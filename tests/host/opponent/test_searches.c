/* Positions other than the game's, and searches of them. */
#include "fixture.h"
#include "unit.h"

#define MATE_IN_ONE "'6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1'"

static void a_key_knows_transpositions(void **state)
{
    fixture_move_of(
        *state, RUNNING("local function after(...) local p = pos\n"
                        "  for _, move in ipairs{ ... } do p = p:play(move) end return p.key end\n"
                        "assert(after('Nf3', 'Nf6', 'Nc3') == after('Nc3', 'Nf6', 'Nf3'))\n"
                        "assert(after('Nf3', 'Nf6', 'Ng1', 'Ng8') == pos.key)\n"
                        "assert(after('e3', 'Nf6', 'e4', 'Ng8') ~= after('e4'))\n"
                        "assert(engine.read_fen(pos.fen).key == pos.key)"));
}

static void castling_rights_and_promotions_are_told(void **state)
{
    fixture_move_of(
        *state,
        RUNNING(
            "local p = engine.read_fen('r3k2r/1P6/8/8/8/8/8/R3K2R w Kq - 0 1')\n"
            "local short, long = p:castling('white') assert(short and not long)\n"
            "short, long = p:castling('black') assert(long and not short)\n"
            "short, long = p:play('Kd1'):castling('white') assert(not (short or long))\n"
            "local to = {} for _, move in ipairs(p:moves()) do to[move.uci] = move.promotion end\n"
            "assert(to.b7b8n == 'knight' and to.b7a8q == 'queen')\n"
            "assert(not to.e1g1 and not to.a1a8)"));
    fixture_set_game(*state, "janggi");
    fixture_move_of(*state, PERSONALITY("choose = function(pos)\n"
                                        "local short, long = pos:castling('white')\n"
                                        "assert(short == false and long == false)\n"
                                        "return pos:moves()[1] end"));
}

static void any_position_can_be_searched(void **state)
{
    fixture_move_of(*state, RUNNING("local line = engine.search{ position = " MATE_IN_ONE " }[1]\n"
                                    "assert(line.mate == 1 and line.move.san == 'Ra8#')\n"
                                    "local mated = engine.read_fen(" MATE_IN_ONE "):play(line)\n"
                                    "assert(#engine.search{ position = mated } == 0)\n"
                                    "local gift = pos:play('e4'):play('d5'):play('Qg4')\n"
                                    "line = engine.search{ position = gift }[1]\n"
                                    "assert(line.move.san == 'Bxg4' and line.score > 500)"));
}

static void evaluate_keeps_its_side_in_another_position(void **state)
{
    assert_string_equal(
        fixture_move_of(*state,
                        PERSONALITY("evaluate = function(_, me) return me == 'white' and 70 end,\n"
                                    "choose = function(pos, engine)\n"
                                    "local line = engine.search{ position = pos:play('e4') }[1]\n"
                                    "return line.score == -70 and 'h3' end")),
        "h2h3");
}

static void a_leaf_and_other_positions_are_counted_apart(void **state)
{
    fixture_move_of(
        *state, PERSONALITY("evaluate = function(pos, me)\n"
                            "local pieces, copy = pos:pieces(me), read(pos)\n"
                            "assert(read(" MATE_IN_ONE "):points(me) == 5)\n"
                            "assert(pos:points(me) == copy:points(me))\n"
                            "assert(pieces == copy:pieces(me) and pieces == pos:pieces(me))\n"
                            "return 0 end,\n"
                            "choose = function(_, e) read = e.read_fen return e.search()[1] end"));
}

static void a_search_keeps_to_the_moves_and_nodes_given(void **state)
{
    fixture *self = *state;
    fixture_move_of(
        self, RUNNING("local lines = engine.search{ moves = { 'h4', 'e4', 'h4' }, lines = 9 }\n"
                      "assert(#lines == 2 and lines[1].move.san == 'e4')\n"
                      "assert(#engine.search{ moves = {} } == 0)\n"
                      "lines = engine.search{ position = " MATE_IN_ONE ", moves = { 'Kd1' } }\n"
                      "assert(lines[1].move.san == 'Kd1' and lines[1].score > 100)"));
    fixture_move_of(self, RUNNING("engine.search{ nodes = 5000 }"));
    assert_in_range(self->reply.nodes, 2500, 5100);
    assert_true(self->reply.depth > 2);
}

static void the_reply_tells_only_of_the_games_position(void **state)
{
    fixture *self = *state;
    fixture_move_of(self, RUNNING("engine.search{ depth = 3, moves = { 'a3' } }"));
    int32_t score = self->reply.score;
    fixture_move_of(self, RUNNING("engine.search{ depth = 3, moves = { 'a3' } }\n"
                                  "engine.search{ depth = 1, position = " MATE_IN_ONE " }"));
    assert_int_equal(self->reply.score, score);
    assert_int_equal(self->reply.depth, 3);
    assert_int_equal(self->reply.why.lines[0].moves[0], self->reply.move);
    fixture_move_of(self, RUNNING("engine.search{ depth = 3 }\n"
                                  "engine.search{ depth = 1, moves = { 'a3' } }"));
    assert_int_equal(self->reply.depth, 3);
}

static void a_line_takes_notes_of_the_scripts_own(void **state)
{
    fixture_move_of(*state,
                    RUNNING("local line = engine.search()[1]\n"
                            "assert(line.mate == nil and engine.budget.nodes == nil)\n"
                            "assert(rawget(line, 'bonus') == nil)\n"
                            "line.bonus = 3 assert(line.bonus == 3)\n"
                            "assert(setmetatable(line, { __index = { own = 1 } }).own == 1)"));
}

static void mistakes_are_named(void **state)
{
    static const faulty_script scripts[] = {
        {RUNNING("print(engine.search()[1].scroe)"), 3, "Did you mean “score”?"},
        {RUNNING("print(engine.budget.dept)"), 3, "Did you mean “depth”?"},
        {RUNNING("engine.search{ positon = pos }"), 3, "Did you mean “position”?"},
        {RUNNING("engine.search{ position = 7 }"), 3, "A position or its FEN"},
        {RUNNING("engine.search{ position = pos:moves()[1] }"), 3, "A position or its FEN"},
        {RUNNING("engine.read_fen('8/8 w')"), 3, "FEN"},
        {RUNNING("engine.read_fen(('8/'):rep(6e4))"), 3, "FEN"},
        {RUNNING("engine.search{ moves = 'e4' }"), 3, "must be a table"},
        {RUNNING("engine.search{ moves = { 'e5' } }"), 3, "e5"},
        {RUNNING("engine.search{ moves = pos:moves(), position = pos:play('e4') }"), 3, "played"},
        {RUNNING("local t = {} for i = 1, 9999 do t[i] = 'e4' end engine.search{ moves = t }"), 3,
         "at most"},
        {PERSONALITY("choose = function(p, e) return e.search{ position = p:play('e4') }[1] end"),
         2, "be played"},
        {PERSONALITY("evaluate = function(pos) kept = pos return 0 end,\n"
                     "choose = function(_, e) e.search() e.search{ position = kept } end"),
         3, "after it returns"},
    };
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

static void no_search_outlasts_the_budget(void **state)
{
    static const faulty_script scripts[] = {
        {RUNNING("while true do engine.search{ position = pos:play('e4'), nodes = 1e9 } end"), 3,
         "out of time"},
    };
    fixture_write(*state, SCRIPT_LEVEL, "return { name = 'Brief', budget = { time = 0.02 } }");
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_key_knows_transpositions),
        FIXTURE_TEST(castling_rights_and_promotions_are_told),
        FIXTURE_TEST(any_position_can_be_searched),
        FIXTURE_TEST(evaluate_keeps_its_side_in_another_position),
        FIXTURE_TEST(a_leaf_and_other_positions_are_counted_apart),
        FIXTURE_TEST(a_search_keeps_to_the_moves_and_nodes_given),
        FIXTURE_TEST(the_reply_tells_only_of_the_games_position),
        FIXTURE_TEST(a_line_takes_notes_of_the_scripts_own),
        FIXTURE_TEST(mistakes_are_named),
        FIXTURE_TEST(no_search_outlasts_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
