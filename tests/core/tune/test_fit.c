#include "fit.h"
#include "unit.h"

#include <rookery/support/random.h>

#include <math.h>
#include <stdlib.h>

enum { PAWN, BISHOP, DOUBLED, ATTACKER, UNSEEN, COUNT };
enum { SCALE = 200, SAMPLE_COUNT = 40000 };

static const phased truth[COUNT] = {S(100, 130), S(330, 290), S(-20, -45), S(70, 30), S(7, 9)};
static const phased guess[COUNT] = {S(100, 100), S(300, 300), S(0, 0), S(40, 40), S(7, 9)};

/* Traces a made-up position, and returns its true score. */
static float trace_position(uint64_t *seed)
{
    phased score = 0;
    for (rk_side side = RK_WHITE; side <= RK_BLACK; side++) {
        int attackers = (int)rk_random_below(seed, 5);
        trace_squared(side, ATTACKER, attackers);
        phased own = danger_score(truth[ATTACKER] * attackers);
        for (size_t index = PAWN; index <= DOUBLED; index++) {
            int times = (int)rk_random_below(seed, index == BISHOP ? 2 : 4);
            trace_linear(side, index, times);
            own += truth[index] * times;
        }
        score += side == RK_WHITE ? own : -own;
    }
    int phase = (int)rk_random_below(seed, FULL_PHASE + 1);
    int scale = FULL_SCALE >> rk_random_below(seed, 2);
    int remainder = (int)rk_random_below(seed, 50);
    trace_taper(phase, scale);
    trace_remainder(RK_BLACK, remainder);
    return (float)(tapered(score, phase, scale) - remainder);
}

static weight *fit_with_pull(float pull, fit_report *report)
{
    sample_set set = {0};
    uint64_t seed = 1;
    for (int i = 0; i < SAMPLE_COUNT; i++) {
        float score = trace_position(&seed);
        assert_true(samples_add_trace(&set, score, 1 / (1 + expf(-score / SCALE))));
    }
    fit_settings settings = {.epochs = 20, .result_share = 0.5F, .pull = pull, .holds_first = true};
    weight *weights = weights_from(guess, COUNT);
    assert_true(fit_weights(&set, &settings, weights, COUNT, report));
    samples_free(&set);
    return weights;
}

TEST(known_weights_are_recovered)
{
    fit_report report;
    weight *weights = fit_with_pull(0, &report);
    assert_float_equal(report.scale, SCALE, 1);
    assert_true(report.after.held_out < report.before.held_out / 100);
    for (size_t i = 0; i < COUNT; i++) {
        assert_float_equal(weights[i].in[MIDDLEGAME], middlegame_of(truth[i]), 2);
        assert_float_equal(weights[i].in[ENDGAME], endgame_of(truth[i]), 2);
    }
    free(weights);
}

TEST(a_strong_pull_keeps_the_starting_weights)
{
    fit_report report;
    weight *weights = fit_with_pull(1e8F, &report);
    assert_float_equal(weights[DOUBLED].in[ENDGAME], 0, 2);
    free(weights);
}

TEST(an_unfit_position_is_left_out)
{
    sample_set set = {0};
    trace_linear(RK_WHITE, PAWN, 1);
    trace_unfit();
    assert_true(samples_add_trace(&set, 0, 1));
    assert_true(samples_add_trace(&set, 0, 1));
    assert_int_equal(set.count, 1);
    assert_int_equal(set.feature_count, 0);
    samples_free(&set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_weights_are_recovered),
        cmocka_unit_test(a_strong_pull_keeps_the_starting_weights),
        cmocka_unit_test(an_unfit_position_is_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
