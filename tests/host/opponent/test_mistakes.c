#include "fixture.h"
#include "unit.h"

static void a_faulty_personality_is_told_where_and_why(void **state)
{
    static const faulty_script scripts[] = {
        {"\nreturn {{", 2, "near <eof>"},
        {"return {\nname = “Pasted” }", 2, "curly quote"},
        {"return 7", 1, "returning a table"},
        {"return {}", 1, "“name”"},
        {PERSONALITY("-- evalute\n\nevalute = 1"), 4, "Did you mean “evaluate”?"},
        {PERSONALITY("banana = 1"), 2, "name, description, variants"},
        {PERSONALITY("choose = 'e4'"), 2, "must be a function, not a string"},
        {PERSONALITY("variants = { 3 }"), 2, "list of names"},
        {PERSONALITY("weights = {\nmateriel = 2 }"), 3, "Did you mean “material”?"},
        {PERSONALITY("weights = { material = 0/0 }"), 2, "from -100 to 100"},
        {PERSONALITY("choose = function() end"), 2, "not “nil”"},
        {PERSONALITY("choose = function() return 'e2e5' end"), 2, "“e2e5” cannot be played."},
        {PERSONALITY("choose = function(p) return p:play('e4'):moves()[1] end"), 2, "be played"},
        {PERSONALITY("evaluate = function() return '1' end"), 2, "must return a number"},
        {PERSONALITY("evaluate = function() return 0/0 end"), 2, "must return a number"},
        {PERSONALITY("evaluate = function(p)\nreturn p:count('white', 'rok') end"), 3, "“rook”?"},
        {PERSONALITY(
             "choose = function(_, e) return e.search()[1] end,\nevaluate = function() end"),
         3, "must return a number"},
        {RUNNING("error({})"), 3, "not a string"},
        {RUNNING("error('bare', 0)"), 3, "bare"},
        {RUNNING("pos:move()"), 3, "Did you mean “moves”?"},
        {RUNNING("pos.moves()"), 3, "with a colon"},
        {RUNNING("pos.side = 'black'"), 3, "cannot be changed"},
        {RUNNING("pos:score('whyte')"), 3, "Did you mean “white”?"},
        {RUNNING("pos:piece_at('e9')"), 3, "A square is"},
        {RUNNING("pos:attacks(64)"), 3, "A square is"},
        {RUNNING("pos:term('white', 'materiel')"), 3, "Did you mean “material”?"},
        {RUNNING("squares.count('e4')"), 3, "A set of squares"},
        {RUNNING("squares.rank(0)"), 3, "from 1 to 8"},
        {RUNNING("local _ = squares.center"), 3, "Did you mean “centre”?"},
        {RUNNING("engine:say('hello')"), 3, "with a dot"},
        {PERSONALITY("contempt = 5000"), 2, "from -1000 to 1000"},
        {RUNNING("engine.serach()"), 3, "Did you mean “search”?"},
        {RUNNING("engine:search{}"), 3, "with a dot"},
        {RUNNING("engine.search{ dept = 1 }"), 3, "Did you mean “depth”?"},
        {RUNNING("engine.search{ depth = 1.5 }"), 3, "whole number"},
        {RUNNING("engine.pick{}"), 3, "list of lines"},
        {RUNNING("engine.memory.kept = pos"), 3, "only numbers"},
        {RUNNING("engine.memory.self = engine.memory"), 3, "contains itself"},
        {RUNNING("for i = 1, 1e5 do engine.memory[i] = i end"), 3, "at most 256 KB"},
    };
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

static void a_leaf_cannot_be_kept_or_searched(void **state)
{
    static const faulty_script scripts[] = {
        {PERSONALITY("evaluate = function(pos, me) kept = kept or pos\nreturn kept:score(me) end"),
         3, "after it returns"},
        {PERSONALITY("evaluate = function(pos) kept = pos return 0 end,\n"
                     "choose = function(_, engine) engine.search() return kept.side end"),
         3, "after it returns"},
        {PERSONALITY("evaluate = function() return search() end,\n"
                     "choose = function(_, engine) search = engine.search search() end"),
         2, "cannot start another"},
    };
    fixture_expect_faults(*state, SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

static void a_faulty_level_is_told_where_and_why(void **state)
{
    static const faulty_script scripts[] = {
        {"return { name = 'L' }", 1, "needs a “budget”"},
        {"return { name = 'L', budget = {\ntiem = 1 } }", 2, "Did you mean “time”?"},
        {"return { name = 'L', budget = {\ntime = 0 } }", 2, "from 0.001 to 3600"},
        {"return { name = 'L',\nbudget = function() end }", 2, "needs a “budget”"},
        {"return { name = 'L', budget = function()\nreturn { line = 2 } end }", 2, "“lines”?"},
        {"return { name = 'L', budget = { depth = 1 },\npick = function() end }", 2, "not “nil”"},
        {"return { name = 'L', budget = { depth = 1 },\njudge = function() end }", 2, "a number"},
        {"return { name = 'L', budget = {\nnodes = 0 } }", 2, "from 1 to"},
        {"return { name = 'L', budget = {},\nratings = { 1500 } }", 2, "name each game"},
        {"return { name = 'L', budget = {}, ratings = {\nchess = 0 } }", 2, "from 1 to 4000"},
    };
    fixture_expect_faults(*state, SCRIPT_LEVEL, scripts, RK_COUNT(scripts));
}

static void the_level_moves_for_a_personality_that_fails(void **state)
{
    fixture *self = *state;
    fixture_write(self, SCRIPT_LEVEL,
                  "return { name = 'L', budget = { depth = 1 },\n"
                  "pick = function() return 'h4' end }");
    fixture_write(self, SCRIPT_PERSONALITY, RUNNING("error('no')"));
    assert_false(fixture_think(self));
    assert_string_equal(self->uci, "h2h4");

    self->turn.personality_path = self->folder;
    assert_false(fixture_think(self));
    assert_contains(self->problem.detail, "Cannot read");
    assert_string_equal(self->uci, "h2h4");
}

static void the_plain_search_moves_for_a_level_that_fails(void **state)
{
    fixture *self = *state;
    fixture_set_position(self, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
    fixture_write(self, SCRIPT_LEVEL, "error('no')");
    assert_false(fixture_think(self));
    assert_string_equal(self->uci, "a1a8");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_faulty_personality_is_told_where_and_why),
        FIXTURE_TEST(a_leaf_cannot_be_kept_or_searched),
        FIXTURE_TEST(a_faulty_level_is_told_where_and_why),
        FIXTURE_TEST(the_level_moves_for_a_personality_that_fails),
        FIXTURE_TEST(the_plain_search_moves_for_a_level_that_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
