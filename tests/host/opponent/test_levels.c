#include "fixture.h"
#include "unit.h"

enum { SEEDS = 12 };

static void openings_vary_with_the_seed_and_repeat_with_it(void **state)
{
    fixture *self = *state;
    const char *const levels[] = {BUNDLED_LEVEL("easy"), BUNDLED_LEVEL("normal")};
    for (size_t i = 0; i < RK_COUNT(levels); i++) {
        self->turn.level_path = levels[i];
        rk_move moves[SEEDS];
        bool varied = false;
        for (self->turn.seed = 0; self->turn.seed < SEEDS; self->turn.seed++) {
            fixture_move(self);
            moves[self->turn.seed] = self->reply.move;
            varied |= self->reply.move != moves[0];
        }
        assert_true(varied);
        for (self->turn.seed = 0; self->turn.seed < SEEDS; self->turn.seed++) {
            fixture_move(self);
            assert_int_equal(self->reply.move, moves[self->turn.seed]);
        }
    }
}

static void expect_with_every_seed(fixture *self, const char *fen, const char *move)
{
    fixture_set_position(self, fen);
    for (self->turn.seed = 0; self->turn.seed < SEEDS; self->turn.seed++)
        assert_string_equal(fixture_move(self), move);
}

static void easy_takes_a_win_in_one_and_a_free_queen(void **state)
{
    fixture *self = *state;
    expect_with_every_seed(self, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8");
    expect_with_every_seed(self, "6k1/5ppp/8/3q4/8/2N5/5PPP/6K1 w - - 0 1", "c3d5");
    assert_int_equal(self->reply.depth, 2);
}

static void normal_finds_a_quiet_mate_in_two(void **state)
{
    fixture *self = *state;
    self->turn.level_path = BUNDLED_LEVEL("normal");
    fixture_move(self);
    assert_int_equal(self->reply.depth, 4);
    expect_with_every_seed(self, "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1", "a1a6");
    assert_int_equal(rk_moves_to_win(self->reply.score), 2);
}

static void hard_does_not_ponder_a_forced_move_or_a_mate(void **state)
{
    fixture *self = *state;
    self->turn.level_path = BUNDLED_LEVEL("hard");
    expect_with_every_seed(self, "k7/8/8/8/8/8/6q1/7K w - - 0 1", "h1g2");
    assert_in_range(self->reply.depth, 0, 4);
    expect_with_every_seed(self, "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "a1a8");
    assert_in_range(self->reply.depth, 0, 4);
}

static void levels_describe_themselves_weakest_first(void **state)
{
    fixture *self = *state;
    script_info easy, normal, hard;
    assert_true(script_describe(BUNDLED_LEVEL("easy"), SCRIPT_LEVEL, &easy, &self->problem));
    assert_true(script_describe(BUNDLED_LEVEL("normal"), SCRIPT_LEVEL, &normal, &self->problem));
    assert_true(script_describe(BUNDLED_LEVEL("hard"), SCRIPT_LEVEL, &hard, &self->problem));
    assert_true(easy.order < normal.order && normal.order < hard.order);
    assert_string_equal(hard.title, "Hard");
    assert_contains(easy.description, "forks");
    assert_true(script_plays(&easy, "any-game"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(openings_vary_with_the_seed_and_repeat_with_it),
        FIXTURE_TEST(easy_takes_a_win_in_one_and_a_free_queen),
        FIXTURE_TEST(normal_finds_a_quiet_mate_in_two),
        FIXTURE_TEST(hard_does_not_ponder_a_forced_move_or_a_mate),
        FIXTURE_TEST(levels_describe_themselves_weakest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
