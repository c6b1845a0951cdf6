#include "fixture.h"
#include "unit.h"

static void a_position_tells_what_is_on_the_board(void **state)
{
    fixture_move_of(
        *state,
        RUNNING(
            "assert(pos.side == 'white' and pos.ply == 0 and #pos:moves() == 20)\n"
            "assert(pos:pieces('black', 'king') == 1 << 60)\n"
            "local later = pos:play('Nf3'):play('e7e5'):play('Nxe5')\n"
            "assert(later.side == 'black' and later.ply == 3)\n"
            "assert(later:count('black', 'pawn') == 7 and pos:count('black', 'pawn') == 8)\n"
            "assert(later:score('white') > 0 and later:score('black') == -later:score('white'))"));
}

static void a_move_has_its_texts_and_captures(void **state)
{
    fixture *self = *state;
    fixture_set_position(self, "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 9");
    assert_string_equal(
        fixture_move_of(
            self,
            PERSONALITY(
                "choose = function(pos) for _, move in ipairs(pos:moves()) do\n"
                "  if move.captures[1] == 'd5' and move.uci == 'e5d6' and move.san == 'exd6' then\n"
                "    assert(tostring(move) == 'exd6' and pos:play(move).ply == 17)\n"
                "    return move\n"
                "  end end end")),
        "e5d6");
}

static void a_search_lists_lines_best_first(void **state)
{
    fixture_move_of(
        *state,
        RUNNING("assert(#engine.search() == 1 and engine.budget.depth == 2)\n"
                "local lines = engine.search{ depth = 3, lines = 4 }\n"
                "assert(#lines == 4 and lines[1].score >= lines[4].score and not lines[1].mate)\n"
                "assert(lines[1].move == lines[1].pv[1] and lines[1].move ~= lines[2].move)\n"
                "for _, move in ipairs(lines[1].pv) do pos = pos:play(move) end"));
}

static void the_level_picks_among_the_lines_that_its_budget_allows(void **state)
{
    fixture *self = *state;
    fixture_write(self, SCRIPT_LEVEL,
                  "return { name = 'Last', budget = { lines = 3, margin = 10 },\n"
                  "pick = function(lines) return lines[#lines] end }");
    fixture_move_of(
        self,
        RUNNING("local function line(move, score) return { move = move, score = score } end\n"
                "local a, b, c, d = line('a3', 9), line('b3', 8), line('c3', 7), line('d3', 6)\n"
                "assert(engine.pick{ a, b, c, d }.san == 'c3')\n"
                "assert(engine.pick{ a, b, line('h3', -9) }.san == 'b3')"));
}

static void evaluate_scores_for_the_side_that_the_script_plays(void **state)
{
    fixture *self = *state;
    fixture_write(
        self, SCRIPT_PERSONALITY,
        PERSONALITY(
            "evaluate = function(pos, me, foe) assert(me ~= foe)\n"
            "  return pos:pieces(me, 'pawn') & (1 << 24 | 1 << 39) ~= 0 and math.huge or 0.5 end"));
    assert_string_equal(fixture_move(self), "a2a4");
    fixture_play(self, "Nf3");
    assert_string_equal(fixture_move(self), "h7h5");
}

static void weights_scale_the_native_score(void **state)
{
    fixture *self = *state;
    fixture_set_position(self, "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1");
    fixture_move_of(self, RUNNING("assert(pos:score('white') > 0)"));
    fixture_move_of(
        self,
        PERSONALITY("weights = { material = -1 }, choose = function(pos, engine)\n"
                    "assert(pos:score('white') < 0 and engine.search{ depth = 1 }[1].score < 0)\n"
                    "return 'a3' end"));
}

static void memory_comes_back_exactly_and_outlasts_a_failure(void **state)
{
    fixture *self = *state;
    fixture_move_of(self, RUNNING("engine.memory = { 0.1, -7, math.mininteger, -math.huge, 2.0,\n"
                                  "  [true] = { ['\"\\\\\\0\\n'] = '\\xff1' }, no = false }"));
    rk_text memory = {0};
    rk_text_add(&memory, rk_text_get(&self->reply.memory));
    self->turn.memory = &memory;
    fixture_move_of(self,
                    RUNNING("local m = engine.memory\n"
                            "assert(m[1] == 0.1 and m[2] == -7 and m[3] == math.mininteger and "
                            "m[4] == -math.huge)\n"
                            "assert(math.type(m[2]) == 'integer' and math.type(m[5]) == 'float')\n"
                            "assert(m[true]['\"\\\\\\0\\n'] == '\\xff1' and m.no == false)"));

    fixture_write(self, SCRIPT_PERSONALITY, RUNNING("engine.memory.no = 'spoilt' error('no')"));
    assert_false(fixture_think(self));
    assert_contains(rk_text_get(&self->reply.memory), "[\"no\"]=false");
    rk_text_free(&memory);
}

static void a_personality_names_its_games(void **state)
{
    fixture *self = *state;
    script_info info;
    fixture_write(self, SCRIPT_PERSONALITY, PERSONALITY("variants = { 'chess960', 'ultima' }"));
    assert_true(script_describe(self->turn.personality_path, SCRIPT_PERSONALITY, &info, NULL));
    assert_true(script_plays(&info, "chess960") && script_plays(&info, "ultima"));
    assert_false(script_plays(&info, "chess"));
    assert_false(fixture_think(self));
    assert_contains(self->problem.detail, "Test does not play chess.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_position_tells_what_is_on_the_board),
        FIXTURE_TEST(a_move_has_its_texts_and_captures),
        FIXTURE_TEST(a_search_lists_lines_best_first),
        FIXTURE_TEST(the_level_picks_among_the_lines_that_its_budget_allows),
        FIXTURE_TEST(evaluate_scores_for_the_side_that_the_script_plays),
        FIXTURE_TEST(weights_scale_the_native_score),
        FIXTURE_TEST(memory_comes_back_exactly_and_outlasts_a_failure),
        FIXTURE_TEST(a_personality_names_its_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
