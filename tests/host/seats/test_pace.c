#include "unit.h"

#include "seats/pace.h"

TEST(with_no_clock_only_the_move_time_counts)
{
    pace plan = pace_plan(&(rk_clock){.overhead = 10}, 700);
    assert_int_equal(plan.soft, 0);
    assert_int_equal(plan.hard, 700);
    assert_int_equal(pace_plan(&(rk_clock){.time = 600000}, 700).hard, 700);
}

TEST(a_move_never_gets_the_whole_clock)
{
    for (uint32_t time = 2; time < INT32_MAX / 3; time *= 3)
        for (uint32_t increment = 0; increment <= 30000; increment += 10000)
            for (uint32_t moves_to_go = 0; moves_to_go < 4; moves_to_go++) {
                pace plan = pace_plan(&(rk_clock){time, increment, moves_to_go, 20}, 0);
                assert_in_range(plan.soft, 1, plan.hard);
                assert_in_range(plan.hard, 1, time - 1);
            }
}

/* The depth after which it stops, if each depth takes a tenth of the soft limit. */
static uint32_t last_depth(bool wavering, int32_t loss_per_depth)
{
    pace plan = {.soft = 1000, .hard = 4000};
    for (uint32_t depth = 1;; depth++) {
        rk_line line = {-loss_per_depth * (int32_t)depth, 1, {wavering ? depth : 1}};
        rk_search_report report = {.depth = depth, .milliseconds = 100 * depth, .lines = &line};
        if (!pace_goes_on(&plan, &report))
            return depth;
    }
}

TEST(doubt_buys_time)
{
    assert_true(last_depth(false, 0) < 10);
    assert_true(last_depth(true, 0) > 10);
    assert_true(last_depth(false, 50) > last_depth(false, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_clock_only_the_move_time_counts),
        cmocka_unit_test(a_move_never_gets_the_whole_clock),
        cmocka_unit_test(doubt_buys_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
