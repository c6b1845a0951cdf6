#include "saving/ratings/glicko.h"
#include "unit.h"

/* The paper rounds at every step, so its last digits are a little off. */
TEST(it_gives_the_figures_of_glickmans_worked_example)
{
    const glicko_result results[] = {{1400, 30, 1}, {1550, 100, 0}, {1700, 300, 0}};
    glicko after = glicko_update((glicko){1500, 200, 0.06}, results, 3);
    assert_float_equal(after.rating, 1464.06, 0.015);
    assert_float_equal(after.deviation, 151.52, 0.01);
    assert_float_equal(after.volatility, 0.059995, 0.000005); /* there "0.05999", cut short */
}

TEST(a_draw_between_equals_only_makes_the_rating_surer)
{
    glicko after = glicko_update(glicko_newcomer(1200), &(glicko_result){1200, 50, 0.5}, 1);
    assert_float_equal(after.rating, 1200, 0.001);
    assert_in_range((int)after.deviation, 240, 260);
}

TEST(a_great_upset_raises_the_volatility)
{
    glicko after = glicko_update((glicko){100, 60, 0.06}, &(glicko_result){4000, 0, 1}, 1);
    assert_true(after.volatility > 0.06 && after.volatility < 0.07);
    assert_in_range((int)after.rating, 115, 130);
}

TEST(rest_widens_the_deviation_up_to_a_newcomers)
{
    assert_float_equal(glicko_rest((glicko){1500, 200, 0.06}, 1).deviation, 200.27, 0.01);
    assert_float_equal(glicko_rest((glicko){1500, 200, 0.06}, 1e6).deviation, 350, 0.001);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_figures_of_glickmans_worked_example),
        cmocka_unit_test(a_draw_between_equals_only_makes_the_rating_surer),
        cmocka_unit_test(a_great_upset_raises_the_volatility),
        cmocka_unit_test(rest_widens_the_deviation_up_to_a_newcomers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
