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

static void a_position_knows_its_pieces_and_its_end(void **state)
{
    fixture_move_of(
        *state,
        RUNNING(
            "assert(pos.variant == 'chess' and pos.fen:find('RNBQKBNR w KQkq', 1, true))\n"
            "assert(pos:count('white') == 16 and pos:points('black') == 39 and pos.phase == 1)\n"
            "local piece, side = pos:piece_at('d8')\n"
            "assert(piece == 'queen' and side == 'black' and not pos:piece_at(20))\n"
            "assert(not (pos.check or pos.result or pos.reason) and pos.frozen == 0)\n"
            "local mate = pos:play('f3'):play('e5'):play('g4'):play('Qh4')\n"
            "assert(mate.check and mate.result == '0-1' and mate.reason == 'checkmate')\n"));
}

static void the_engine_knows_the_game_and_can_speak(void **state)
{
    fixture *self = *state;
    fixture_play(self, "e4");
    fixture_play(self, "f6");
    fixture_play(self, "Qh5");
    fixture_play(self, "g6");
    fixture_move_of(
        self, RUNNING("local move = engine.history[3]\n"
                      "assert(#engine.history == 4 and engine.position.fen == pos.fen)\n"
                      "assert(move.from == 'd1' and move.to == 'h5' and move.piece == 'queen')\n"
                      "assert(move.check and not engine.history[1].check)\n"
                      "engine.say('replaced') engine.say('\\n' .. ('가'):rep(99))\n"));
    assert_int_equal(self->reply.remark.length, 199);
    assert_contains(self->reply.remark.bytes, " 가가");
}

static void squares_makes_and_reads_sets(void **state)
{
    fixture_move_of(
        *state,
        RUNNING(
            "local s = squares\n"
            "assert(s.centre == s.of('d4', 'e4', 'd5', 'e5') and s.count(s.edge) == 28)\n"
            "assert(s.file('e') & s.rank(5, 'black') == s.of(28) and s.file(1) == s.file('a'))\n"
            "assert(table.concat(s.names(s.around(s.of('h1'))), ' ') == 'g1 g2 h2')\n"
            "assert(s.list(s.half('black'))[1] == 32 and s.has(s.dark, 'a1'))\n"
            "assert(s.light | s.dark == s.all and s.distance('a1', 'c8') == 7)\n"));
}

static void contempt_prices_a_draw(void **state)
{
    fixture *self = *state;
    fixture_set_position(self, "4k3/8/8/8/8/8/p7/1K6 w - - 0 1");
    fixture_move_of(
        self,
        PERSONALITY("contempt = -70, choose = function(_, engine)\n"
                    "local line = engine.search()[1] assert(line.score == 70) return line end"));
}

static void a_term_of_another_game_counts_for_nothing(void **state)
{
    fixture *self = *state;
    fixture_set_position(self, "4k3/pppp4/8/8/8/8/PPPP4/3QK3 w - - 0 1");
    fixture_write(
        self, SCRIPT_PERSONALITY,
        PERSONALITY(
            "weights = { frozen = 2 }, choose = function(pos)\n"
            "assert(pos:term('black', 'material') < -500 and pos:term('white', 'frozen') == 0)\n"
            "return 'a3' end"));
    assert_false(fixture_think(self));
    self->turn.all_terms = (const char *const[]){"material", "frozen", NULL};
    fixture_move(self);
    fixture_write(self, SCRIPT_PERSONALITY, PERSONALITY("weights = { frozn = 2 }"));
    assert_false(fixture_think(self));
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
        FIXTURE_TEST(a_position_knows_its_pieces_and_its_end),
        FIXTURE_TEST(the_engine_knows_the_game_and_can_speak),
        FIXTURE_TEST(squares_makes_and_reads_sets),
        FIXTURE_TEST(contempt_prices_a_draw),
        FIXTURE_TEST(a_term_of_another_game_counts_for_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
