#include "match/sprt.h"
#include "unit.h"

#include <math.h>
#include <rookery/support/random.h>

#define RATIO(elo0, elo1, ...) \
    sprt_ratio(&(sprt){elo0, elo1}, (const uint32_t[PAIR_OUTCOMES]){__VA_ARGS__})

static const double three_in_five = 70.436504; /* the Elo of a score of 0.6 */

TEST(two_outcomes_give_walds_ratio_for_a_coin)
{
    assert_float_equal(RATIO(0, three_in_five, 40, 0, 0, 0, 60),
                       (60 * log(0.6 / 0.5) + 40 * log(0.4 / 0.5)), 0.001);
}

/* That is n (s1 - s0) (2 mean - s0 - s1) / (2 variance), with scores s0 = 0.5 and s1 = 0.507195. */
TEST(many_pairs_give_the_normal_ratio)
{
    assert_float_equal(RATIO(0, 5, 1000, 2000, 4000, 2000, 1000), -3.451, 0.01);
    assert_float_equal(RATIO(-5, 0, 1000, 2000, 4000, 2000, 1000), 3.451, 0.01);
}

TEST(few_or_no_pairs_decide_nothing)
{
    assert_float_equal(RATIO(0, 10, 0), 0, 0.001);
    assert_float_equal(RATIO(0, 10, 0, 0, 0, 0, 5), 0.142, 0.001); /* 5 ln(0.5144 / 0.5) */
}

static int accepted_in_400(const int outcomes[10])
{
    uint64_t random = 1;
    int accepted = 0;
    for (int trial = 0; trial < 400; trial++) {
        uint32_t pairs[PAIR_OUTCOMES] = {0};
        sprt_verdict verdict = SPRT_OPEN;
        while (verdict == SPRT_OPEN) {
            pairs[outcomes[rk_random_below(&random, 10)]]++;
            verdict = sprt_judge(&(sprt){0, three_in_five}, pairs);
        }
        accepted += verdict == SPRT_ELO1;
    }
    return accepted;
}

TEST(it_errs_about_one_time_in_twenty_either_way)
{
    assert_in_range(accepted_in_400((const int[]){0, 1, 1, 2, 2, 2, 2, 3, 3, 4}), 5, 32);
    assert_in_range(accepted_in_400((const int[]){0, 1, 2, 2, 2, 3, 3, 3, 4, 4}), 368, 395);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_outcomes_give_walds_ratio_for_a_coin),
        cmocka_unit_test(many_pairs_give_the_normal_ratio),
        cmocka_unit_test(few_or_no_pairs_decide_nothing),
        cmocka_unit_test(it_errs_about_one_time_in_twenty_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
