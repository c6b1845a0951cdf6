/* Which puzzle comes next, and when a failed one comes back. */
#include "host/fixture.h"

#include "saving/puzzles/choice.h"
#include "saving/puzzles/mistakes.h"

#include <rookery/support/words.h>

enum { DAY = 24 * 60 * 60, NOW = 1000 * DAY, COUNT = 3000 };

#define FEN "7k/5ppp/8/8/8/8/8/RR4K1 b - - 0 1"

/* Puzzle N is rated N, and each tenth is a fork. The game has no bundled ones. */
static puzzle_solver solver_with_puzzles(void **state)
{
    app *owner = *state;
    static rk_short_text ids[COUNT];
    static rk_stored_puzzle all[COUNT];
    for (int32_t i = 0; i < COUNT; i++) {
        ids[i] = rk_number(i);
        all[i] = (rk_stored_puzzle){ids[i].text, FEN, "h8g8 a1a8", i % 10 ? "pin" : "pin fork",
                                    .rating = i};
    }
    uint32_t taken = 0;
    assert_true(app_connect(owner, NULL) &&
                owner->store->add_puzzles(owner->connection, "chess960", all, COUNT, &taken, NULL));
    assert_int_equal(taken, COUNT);
    return (puzzle_solver){owner, "default", app_rules(owner, "chess960", NULL)};
}

static puzzle choose(const puzzle_solver *solver, puzzle_wish wish)
{
    puzzle chosen;
    wish.not_id = "";
    wish.now = wish.now ? wish.now : NOW;
    assert_true(puzzle_choose(solver, &wish, &chosen, NULL));
    return chosen;
}

static void attempt(const puzzle_solver *solver, const char *id, bool solved)
{
    attempts before;
    assert_true(attempts_read(solver, id, &before, NULL));
    attempts after = attempts_after(before, solved, NOW);
    assert_true(attempts_write(solver, &after, "pin", NULL));
}

static void a_failed_puzzle_comes_back_at_growing_intervals(void **state)
{
    (void)state;
    assert_int_equal(attempts_after((attempts){0}, true, NOW).due, 0);
    attempts made = attempts_after((attempts){0}, false, NOW);
    assert_int_equal(attempts_after(made, true, NOW + 60).due, made.due);
    for (const int *days = (const int[]){1, 3, 7, 21, 0}; *days; days++) {
        assert_in_range(made.due - made.at, *days * DAY - DAY / 2, *days * DAY);
        assert_in_range(attempts_after(made, false, made.due).due - made.due, 1, DAY);
        made = attempts_after(made, true, made.due);
    }
    assert_int_equal(made.due, 0);
    assert_false(made.first);
}

static void a_new_puzzle_is_near_the_rating_and_has_the_theme(void **state)
{
    puzzle_solver solver = solver_with_puzzles(state);
    for (uint64_t seed = 0; seed < 20; seed++) {
        assert_in_range(choose(&solver, (puzzle_wish){THEME_ALL, 1500, .seed = seed}).rating, 1200,
                        1650);
        puzzle fork = choose(&solver, (puzzle_wish){"fork", 2200, .seed = seed});
        assert_true(fork.rating % 10 == 0 && fork.rating >= 1900 && fork.rating <= 2350);
    }
    assert_in_range(choose(&solver, (puzzle_wish){THEME_ALL, .rating = 4000}).rating, 2900, 2999);
}

static void none_comes_twice_while_others_are_untried(void **state)
{
    puzzle_solver solver = solver_with_puzzles(state);
    bool seen[COUNT] = {0};
    for (uint64_t seed = 0; seed < COUNT / 10; seed++) {
        puzzle fork = choose(&solver, (puzzle_wish){"fork", 1000, .seed = seed});
        assert_false(seen[fork.rating]);
        seen[fork.rating] = true;
        attempt(&solver, fork.id, true);
    }
}

static void repeats_and_mistakes_take_turns_with_new_puzzles(void **state)
{
    puzzle_solver solver = solver_with_puzzles(state);
    puzzle_line line;
    assert_true(
        puzzle_read_line(&(puzzle){.fen = FEN, .moves = "h8g8 a1a8"}, solver.rules, &line, NULL));
    assert_true(mistake_add(&solver, &line, line.moves[0], NULL));
    attempt(&solver, "7", false);
    puzzle_wish wish = {THEME_ALL, .rating = 2000};
    assert_string_equal(choose(&solver, wish).played, "a1a8");
    wish.now = NOW + DAY;
    assert_string_equal(choose(&solver, wish).id, "7");
    wish.after_repeat = true;
    assert_true(choose(&solver, wish).rating > 1000);
    wish.theme = THEME_DUE;
    assert_string_equal(choose(&solver, wish).id, "7");
}

static void one_that_is_gone_is_due_no_more(void **state)
{
    puzzle_solver solver = solver_with_puzzles(state);
    attempt(&solver, "gone", false);
    assert_true(choose(&solver, (puzzle_wish){THEME_DUE, 2000, .now = NOW + DAY}).rating > 1000);
    puzzle_record tries;
    assert_true(puzzle_record_read(&solver, &tries, NULL));
    assert_true(tries.due == 0 && tries.tried == 1);
    assert_string_equal(tries.themes[0].name, "pin");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_puzzle_comes_back_at_growing_intervals),
        HOST_TEST(a_new_puzzle_is_near_the_rating_and_has_the_theme),
        HOST_TEST(none_comes_twice_while_others_are_untried),
        HOST_TEST(repeats_and_mistakes_take_turns_with_new_puzzles),
        HOST_TEST(one_that_is_gone_is_due_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
