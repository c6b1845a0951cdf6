/* Sets on boards with more than 64 squares. Only the board's size matters, so chess stands in. */
#include "fixture.h"
#include "unit.h"

#define CHECKING(code)                                                                             \
    PERSONALITY("choose = function(pos, engine) local of = squares.of\n"                           \
                "local function text(set) return table.concat(squares.names(set), ' ') end\n" code \
                "\nreturn engine.position:moves()[1] end")

static fixture *on_board(void **state, uint32_t files, uint32_t ranks)
{
    static rk_rules resized;
    fixture *self = *state;
    resized = *self->game.rules;
    resized.files = files;
    resized.ranks = ranks;
    self->game.rules = &resized;
    return self;
}

static void the_empty_set_is_zero_however_it_came_about(void **state)
{
    fixture_move_of(on_board(state, 9, 10),
                    CHECKING("local far, near = of('i10'), of('a1')\n"
                             "assert(far ~= 0 and near ~= 0 and of() == 0)\n"
                             "assert(far & near == 0 and far ~ far == 0 and ~squares.all == 0)\n"
                             "assert(far << 1 == 0 and near >> 1 == 0 and far >> 500 == 0)\n"
                             "assert(far & ~0 == far and far & ~near == far and 0 | far == far)\n"
                             "assert(squares.count(~0) == 90 and squares.count(~far) == 89)"));
}

static void sets_shift_across_bit_63_and_mix_with_integers(void **state)
{
    fixture_move_of(
        on_board(state, 9, 10),
        CHECKING("for rank = 1, 9 do\n"
                 "  assert(squares.rank(rank) << 9 == squares.rank(rank + 1))\n"
                 "  assert(squares.rank(rank + 1) >> 9 == squares.rank(rank))\n"
                 "end\n"
                 "for n = 0, 89 do assert(of(0) << n == of(n) and of(n) << -n == of(0)) end\n"
                 "assert(text(of('e10') | 5) == 'a1 c1 e10' and text(6 & squares.all) == 'b1 c1')\n"
                 "assert(of('a1', 'a9') ~ 1 == of('a9') and of('a9') << math.mininteger == 0)"));
}

static void equal_sets_are_one_key_and_are_remembered(void **state)
{
    fixture *self = on_board(state, 9, 10);
    fixture_move_of(self, CHECKING("assert(({ [of(3, 80)] = true })[of(3) | of(80)])\n"
                                   "engine.memory.seen = of('a1', 'i10')"));
    rk_text memory = self->reply.memory;
    self->reply.memory = (rk_text){0};
    self->turn.memory = &memory;
    fixture_move_of(self, CHECKING("assert(engine.memory.seen == of(0, 89))"));
    self->turn.memory = NULL;
    rk_text_free(&memory);
}

static void the_functions_follow_the_board(void **state)
{
    fixture_move_of(
        on_board(state, 9, 10),
        CHECKING(
            "assert(text(squares.centre) == 'e5 e6' and squares.count(squares.edge) == 34)\n"
            "assert(text(squares.file('i') & squares.rank(1, 'black')) == 'i10')\n"
            "assert(squares.count(squares.file(9)) == 10 and squares.has(squares.all, 89))\n"
            "assert(text(squares.around(of('i10'))) == 'h9 i9 h10')\n"
            "assert(text(squares.around(of('a8'))) == 'a7 b7 b8 a9 b9')\n"
            "assert(squares.half('white') == ~squares.half('black'))\n"
            "assert(squares.has(squares.half('black'), 'a6'))\n"
            "assert(squares.distance('a1', 'i10') == 9 and squares.distance('i1', 'a2') == 8)\n"
            "assert(squares.light & of('a1', 'b1', 'a2', 'a10') == of('b1', 'a2', 'a10'))\n"
            "assert(squares.list(of('i10', 'a8'))[2] == 89)"));
    fixture_move_of(on_board(state, 8, 8),
                    CHECKING("assert(text(squares.around(of('h8'))) == 'g7 h7 g8')\n"
                             "assert(squares.all == -1 and squares.light == 0x55aa55aa55aa55aa)"));
    fixture_move_of(on_board(state, 16, 8),
                    CHECKING("assert(squares.count(squares.all) == 128 and of('p8') == of(127))\n"
                             "assert(text(squares.around(of('p8'))) == 'o7 p7 o8')\n"
                             "assert(squares.count(squares.half('black')) == 64)"));
}

static void what_is_off_the_board_is_refused(void **state)
{
    static const faulty_script scripts[] = {
        {RUNNING("squares.of('a11')"), 3, "0 to 89"},
        {RUNNING("squares.of(90)"), 3, "0 to 89"},
        {RUNNING("squares.rank(11)"), 3, "from 1 to 10"},
        {RUNNING("squares.file('j')"), 3, "is not known here"},
        {RUNNING("local _ = squares.all & 'e4'"), 3, "A set of squares"},
        {RUNNING("squares.count('#xyz')"), 3, "A set of squares"},
    };
    fixture_expect_faults(on_board(state, 9, 10), SCRIPT_PERSONALITY, scripts, RK_COUNT(scripts));
}

static void a_script_for_a_wide_board_can_be_listed_outside_a_game(void **state)
{
    fixture *self = *state;
    fixture_write(self, SCRIPT_PERSONALITY,
                  "local far = squares.of('e10', 89) | squares.rank(10) | squares.file('i')\n"
                  "return { name = 'Far' }");
    script_info info;
    assert_true(script_describe(self->turn.personality_path, SCRIPT_PERSONALITY, &info, NULL));
    assert_false(fixture_think(self)); /* chess has no such squares */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(the_empty_set_is_zero_however_it_came_about),
        FIXTURE_TEST(sets_shift_across_bit_63_and_mix_with_integers),
        FIXTURE_TEST(equal_sets_are_one_key_and_are_remembered),
        FIXTURE_TEST(the_functions_follow_the_board),
        FIXTURE_TEST(what_is_off_the_board_is_refused),
        FIXTURE_TEST(a_script_for_a_wide_board_can_be_listed_outside_a_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
