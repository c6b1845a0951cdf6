#include "api/program.h"
#include "match/rating.h"
#include "match/style.h"
#include "unit.h"

#include "base/app.h"

#include <math.h>
#include <rookery/support/random.h>

#define RATE(...) rating_of_pairs((const uint32_t[PAIR_OUTCOMES]){__VA_ARGS__})

TEST(three_points_in_four_are_191_elo_either_way)
{
    rating ahead = RATE(0, 0, 10, 20, 10);
    rating behind = RATE(10, 20, 10, 0, 0);
    assert_float_equal(ahead.elo, 190.85, 0.01);
    assert_float_equal(behind.elo, -ahead.elo, 0.001);
    assert_float_equal(behind.low, -ahead.high, 0.001);
}

/* The variance is 0.075, so the score is 0.5 ± 1.96 √(0.075 / 10000), at 695 Elo a unit. */
TEST(many_pairs_give_the_normal_interval)
{
    assert_float_equal(RATE(1000, 2000, 4000, 2000, 1000).high, 3.73, 0.01);
}

TEST(a_clean_sweep_has_one_limit)
{
    rating won = RATE(0, 0, 0, 0, 50);
    rating lost = RATE(50);
    assert_true(won.elo == INFINITY && won.high == INFINITY);
    assert_true(lost.elo == -INFINITY && lost.low == -INFINITY);
    assert_float_equal(won.low, 445.79, 0.01); /* odds of 50 to 1.96² */
    assert_float_equal(lost.high, -won.low, 0.001);
}

TEST(few_or_no_pairs_prove_nothing)
{
    assert_true(isnan(RATE(0).elo));
    assert_true(RATE(0, 0, 0, 0, 1).low < 0);
    assert_true(RATE(0, 0, 5).high > 100);
}

TEST(the_interval_holds_the_truth_19_times_in_20)
{
    static const int outcomes[] = {0, 1, 2, 2, 2, 3, 3, 3, 4, 4}; /* a score of 0.6 */
    double truth = 400 * log10(0.6 / 0.4);
    uint64_t random = 1;
    int held = 0;
    for (int trial = 0; trial < 2000; trial++) {
        uint32_t pairs[PAIR_OUTCOMES] = {0};
        for (int pair = 0; pair < 50; pair++)
            pairs[outcomes[rk_random_below(&random, RK_COUNT(outcomes))]]++;
        rating rated = rating_of_pairs(pairs);
        held += rated.low <= truth && truth <= rated.high;
    }
    assert_in_range(held, 1860, 1940);
}

TEST(a_style_counts_what_was_played_after_the_opening)
{
    static const char *const moves[] = {"e4",   "d5",  "exd5", "Qxd5", "Nc3",
                                        "Qe5+", "Be2", "Qxh2", "a3"};
    app owner;
    rk_problem problem = {0};
    assert_true(app_open(&owner, &problem) && app_configure(&owner, "/dev/null", &problem));
    const rk_rules *rules = loader_find(&owner.plugins, RK_KIND_RULES, "chess");
    rk_position start;
    rules->start(rules, 0, &start);
    game played;
    game_init(&played, rules, &start);
    for (size_t i = 0; i < RK_COUNT(moves); i++) {
        rk_move move;
        assert_true(position_read_move(rules, &played.position, moves[i], &move, NULL));
        assert_true(game_play(&played, move, NULL));
    }

    style got[2] = {0};
    style_add_game((style *[]){&got[RK_WHITE], &got[RK_BLACK]}, &played, 2);
    const style want[] = {
        {.moves = 4, .captures = 1, .trades = 1, .advanced = 1, .gap = 2, .early_lead = -1},
        {.moves = 3, .checks = 1, .captures = 2, .advanced = 1, .gap = 1, .early_lead = 1},
    };
    assert_memory_equal(got, want, sizeof want);
    game_free(&played);
    app_close(&owner);
}

TEST(a_performance_is_the_rating_that_expects_the_points)
{
    rating rated = rating_of_encounters(&(encounter){1500, .games = 400, .points = 300}, 1);
    assert_float_equal(rated.elo, 1690.85, 0.01);
    double reach = rated.high - rated.elo;
    assert_float_equal(reach, 39.3, 0.1); /* 1.96 × 173.7 / √(400 × 3/16) */
    const encounter far_apart[] = {{400, 10, 9}, {2000, 10, 1}};
    assert_float_equal(rating_of_encounters(far_apart, 2).elo, 1200, 0.01);
}

TEST(a_crosstable_s_intervals_hold_the_truth_19_times_in_20)
{
    static const double truths[] = {-200, -50, 50, 200};
    uint64_t random = 1;
    int held = 0;
    for (int trial = 0; trial < 500; trial++) {
        double points[MOST_RATED][MOST_RATED] = {0};
        for (int i = 0; i < 30 * 16; i++) {
            int a = i % 4, b = i / 4 % 4;
            double expected = 1 / (1 + pow(10, (truths[b] - truths[a]) / 400));
            bool won = (double)rk_random_below(&random, 10000) < 10000 * expected;
            points[won ? a : b][won ? b : a] += a != b;
        }
        rating rated[4];
        ratings_of_crosstable(points, 4, rated);
        for (int i = 0; i < 4; i++)
            held += rated[i].low <= truths[i] && truths[i] <= rated[i].high;
    }
    assert_in_range(held, 1860, 1940);
}

TEST(clean_sweeps_in_a_crosstable_stay_finite)
{
    double points[MOST_RATED][MOST_RATED] = {{0, 1000, 1000}, {0, 0, 1000}};
    rating rated[3];
    ratings_of_crosstable(points, 3, rated);
    assert_float_equal(rated[1].elo, 0, 0.01);
    assert_float_equal(rated[0].elo, -rated[2].elo, 0.01);
    assert_true(rated[0].low > 0 && isfinite(rated[0].high));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(three_points_in_four_are_191_elo_either_way),
        cmocka_unit_test(many_pairs_give_the_normal_interval),
        cmocka_unit_test(a_clean_sweep_has_one_limit),
        cmocka_unit_test(few_or_no_pairs_prove_nothing),
        cmocka_unit_test(the_interval_holds_the_truth_19_times_in_20),
        cmocka_unit_test(a_performance_is_the_rating_that_expects_the_points),
        cmocka_unit_test(a_crosstable_s_intervals_hold_the_truth_19_times_in_20),
        cmocka_unit_test(clean_sweeps_in_a_crosstable_stay_finite),
        cmocka_unit_test(a_style_counts_what_was_played_after_the_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
