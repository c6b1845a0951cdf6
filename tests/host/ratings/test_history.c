#include "../fixture.h"

#include "saving/ratings/history.h"

static const rating_track chess = {"ann", "chess", RATING_OF_GAMES};
static const glicko_result win = {1000, 50, 1}, loss = {1000, 50, 0};

static rating_step add(app *owner, rating_track track, const char *key, glicko_result result)
{
    rating_step step;
    assert_true(rating_add(owner, track, key, result, &step, NULL));
    return step;
}

static void assert_rating(app *owner, rating_track track, size_t count, int32_t points)
{
    rating_history history;
    assert_true(rating_read(owner, track, &history, NULL));
    assert_int_equal(history.count, count);
    assert_int_equal(rating_points(history.now), points);
    rating_history_free(&history);
}

static void results_count_once_and_in_their_order(void **state)
{
    rating_step first = add(*state, chess, "z", win), second = add(*state, chess, "a", loss);
    assert_int_equal(first.before, 1000);
    assert_int_equal(first.after, 1175);
    assert_int_equal(second.before, first.after);
    assert_int_equal(add(*state, chess, "z", loss).after, first.after);
    assert_rating(*state, chess, 2, second.after);
    assert_false(rating_find(*state, chess, "b", &first));
}

static void each_profile_game_and_kind_has_its_own(void **state)
{
    add(*state, (rating_track){"ann", "chess960", RATING_OF_GAMES}, "a", win);
    add(*state, (rating_track){"ann", "chess", RATING_OF_PUZZLES}, "a", win);
    add(*state, (rating_track){"bob", "chess", RATING_OF_GAMES}, "a", win);
    assert_rating(*state, chess, 0, 1000);
}

static void a_guess_counts_only_before_the_first_result(void **state)
{
    assert_true(rating_guess(*state, "ann", "chess", 1600, NULL));
    assert_rating(*state, chess, 0, 1600);
    rating_step step = add(*state, chess, "a", win);
    assert_true(rating_guess(*state, "ann", "chess", 400, NULL));
    assert_rating(*state, chess, 1, step.after);
}

static void put(app *owner, const char *name, const char *value)
{
    assert_true(app_connect(owner, NULL));
    assert_true(owner->store->set_value(owner->connection, "ann", name, value, NULL));
}

static void values_that_make_no_sense_are_passed_over(void **state)
{
    const char *const values[] = {
        "", "x", "5 1 1000 50", "5 2 1000 50 900", "5 1 nan 50 900", "1e300 1 1000 50 900"};
    for (size_t i = 0; i < RK_COUNT(values); i++) {
        put(*state, "rating/chess/games/a", values[i]);
        assert_rating(*state, chess, 0, 1000);
    }
}

static void a_result_follows_one_from_a_clock_that_was_ahead(void **state)
{
    put(*state, "rating/chess/games/a", "99999999999 1 1000 50 1000");
    assert_int_equal(add(*state, chess, "b", loss).before, 1175);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(results_count_once_and_in_their_order),
        HOST_TEST(each_profile_game_and_kind_has_its_own),
        HOST_TEST(a_guess_counts_only_before_the_first_result),
        HOST_TEST(values_that_make_no_sense_are_passed_over),
        HOST_TEST(a_result_follows_one_from_a_clock_that_was_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
